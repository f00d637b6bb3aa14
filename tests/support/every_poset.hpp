// All small posets, made plainly and with the engine alone, and a way to show one in a failure.
#pragma once

#include <algorithm>
#include <set>
#include <string>
#include <vector>

#include "engine/poset/small_poset.hpp"

namespace pg::testing {

// The least poset that comes from continuing the linear extension `order`, which gave `start`.
inline SmallPoset least_relabelling(const SmallPoset& poset, std::vector<int>& order,
                                    const SmallPoset& start = {}) {
  std::vector<SmallPoset> results;
  for (int e = 0; e < poset.size; ++e) {
    if (std::find(order.begin(), order.end(), e) != order.end()) continue;
    Mask ideal = 0;
    for (int i = 0; i < start.size; ++i) ideal |= has(poset.below[e], order[i]) ? bit(i) : 0;
    if (size_of(ideal) != size_of(poset.below[e])) continue;
    order.push_back(e);
    results.push_back(least_relabelling(poset, order, start.with(ideal)));
    order.pop_back();
  }
  return results.empty() ? start : *std::min_element(results.begin(), results.end());
}

// One of each isomorphism class, by size: each is a smaller one with a new maximal element.
inline std::vector<SmallPoset> every_poset_up_to(int largest) {
  std::vector<SmallPoset> posets(1);
  std::set<SmallPoset> seen;
  std::vector<int> order;
  for (std::size_t i = 0; posets[i].size < largest; ++i) {
    const SmallPoset parent = posets[i];
    for (Mask set = 0; set <= parent.elements(); ++set) {
      Mask ideal = set;
      for (const int e : members(set)) ideal |= parent.below[e];
      if (ideal != set) continue;
      const SmallPoset child = least_relabelling(parent.with(ideal), order);
      if (seen.insert(child).second) posets.push_back(child);
    }
  }
  return posets;
}

// "3 elements: 0<1 0<2"
inline std::string covers_text(const Poset& poset) {
  std::string text = std::to_string(poset.size()) + " elements:";
  for (const auto [lower, upper] : poset.covers()) {
    text += " " + std::to_string(lower) + "<" + std::to_string(upper);
  }
  return text;
}

}  // namespace pg::testing
