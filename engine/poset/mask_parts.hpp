// Parts of a small poset.
#pragma once

#include "engine/poset/small_poset.hpp"

namespace pg {

constexpr int highest(Mask set) { return 31 - std::countl_zero(set); }

constexpr Mask minimal_among(const SmallPoset& poset, Mask among) {
  Mask minimal = 0;
  for (const int e : members(among)) minimal |= (poset.below[e] & among) == 0 ? bit(e) : 0;
  return minimal;
}

constexpr Mask last_row(const SmallPoset& poset) {
  return poset.size == 0 ? 0 : poset.below[poset.size - 1];
}

// Every other largest antichain lies below it.
Mask highest_largest_antichain(const SmallPoset& poset);

}  // namespace pg
