// The properties of a node's grandchildren, from what is known of the node and of a and b.
#pragma once

#include <cstdint>
#include <vector>

#include "census/count/lane_formulas.hpp"
#include "engine/poset/properties.hpp"
#include "enumerate/grandchildren.hpp"
#include "enumerate/poset_class.hpp"

namespace pg {

// One property. Those without a formula are worked out on each poset.
class NodeProperty {
 public:
  explicit NodeProperty(Property property) : property_(property) {}

  Property which() const { return property_; }

  // Takes a new node.
  void load(const Grandchildren& node);
  // No grandchild has one of these properties unless the node has it.
  bool is_always_false() const {
    return of_node_ == 0 &&
           (property_ == Property::lattice || property_ == Property::series_parallel ||
            property_ == Property::interval_order);
  }
  // In the order of for_each, and then up to a block of rubbish.
  void list_values(const Grandchildren& block, Form form, std::uint16_t* values) const;
  // Drops the pairs whose value is not in the range.
  void keep_within(Range range, Grandchildren& block) const;

 private:
  LaneFormula lane_formula() const { return {property_, of_node_, by_ideal_.data()}; }
  // For the others: calls use(value), where value(a, b) is the property of that grandchild.
  template <class Use>
  void with_formula(const Grandchildren& node, Form form, const Use& use) const;
  void load_heights(const Grandchildren& node);
  void load_widths(const Grandchildren& node);

  Property property_;
  int of_node_ = 0;
  std::vector<SmallSet> by_ideal_;  // by row; for the width by the ideal itself
};

}  // namespace pg
