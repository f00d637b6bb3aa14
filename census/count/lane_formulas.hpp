// The properties that combine a vector by a with a number by b, a whole row of grandchildren at a
// time. docs/algorithms.md has the formulas.
#pragma once

#include "enumerate/grandchildren.hpp"
#include "enumerate/poset_class.hpp"

namespace pg {

constexpr bool has_lane_formula(Property property) {
  return property == Property::height || property == Property::minimal ||
         property == Property::maximal || property == Property::covers;
}

struct LaneFormula {
  Property property;
  // The node's own value; for `maximal`, the set of those elements.
  int of_node;
  // Each row's height, or for `covers` its maximal elements. It can be read a block past its end.
  const SmallSet* by_row;

  // In the order of for_each, and then up to a block of rubbish.
  void list_values(const Grandchildren& block, Form form, std::uint16_t* values) const;
  void keep_within(Range range, Grandchildren& block, Form form) const;
};

}  // namespace pg
