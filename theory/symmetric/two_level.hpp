// A poset of two levels, as the search of symmetric posets holds it.
#pragma once

#include <cstddef>
#include <vector>

#include "engine/poset/poset.hpp"
#include "engine/poset/small_poset.hpp"

namespace pg {

struct TwoLevelPoset {
  int uppers = 0;
  // For each lower element b, the set N(b) of the upper elements that survive the move b.
  std::vector<Mask> survivors;

  std::size_t size() const { return uppers + survivors.size(); }

  // The lower elements come first.
  Poset order() const {
    std::vector<Relation> covers;
    const auto lowers = static_cast<Element>(survivors.size());
    for (Element b = 0; b < lowers; ++b) {
      for (const int t : members(first_elements(uppers) & ~survivors[b])) {
        covers.push_back({b, lowers + t});
      }
    }
    return Poset::from_relations(size(), covers);
  }

  bool operator==(const TwoLevelPoset&) const = default;
};

}  // namespace pg
