// Whether a poset keeps a property when it gains a maximal element x over the ideal `row`.
#pragma once

#include "engine/poset/small_poset.hpp"

namespace pg {

// x ends an N with some d beside it, a c below both, and an element below just one of them that is
// not above c.
inline bool stays_series_parallel(const SmallPoset& poset, Mask row) {
  for (const int d : members(poset.elements() & ~row)) {
    const Mask common = row & poset.below[d];
    if (common == 0) continue;
    for (const int e : members(row ^ poset.below[d])) {
      if (!is_subset(common, poset.below[e])) return false;
    }
  }
  return true;
}

// The lower bounds of x and each element beside it must have a greatest, which is their last.
inline bool keeps_all_meets(const SmallPoset& poset, Mask row) {
  for (const int e : members(poset.elements() & ~row)) {
    const Mask bounds = row & poset.below[e];
    if (bounds == 0 || bounds != (poset.below[highest(bounds)] | bit(highest(bounds))))
      return false;
  }
  return true;
}

}  // namespace pg
