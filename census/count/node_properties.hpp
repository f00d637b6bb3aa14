// The properties of a node's grandchildren, from what is known of the node and of a and b.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "engine/poset/properties.hpp"
#include "enumerate/grandchildren.hpp"
#include "enumerate/poset_class.hpp"

namespace pg {

struct IdealPair {
  IdealIndex a;
  IdealIndex b;
};

// One property. Those without a formula are worked out on each poset.
class NodeProperty {
 public:
  explicit NodeProperty(Property property) : property_(property) {}

  Property which() const { return property_; }

  // Takes a new node.
  void load(const Grandchildren& node);
  // Adds each pair's value, times `unit`, to its key.
  void add_values(const Grandchildren& node, Form form, std::span<const IdealPair> pairs,
                  std::uint64_t unit, std::uint64_t* keys) const;
  // Drops the pairs whose value is not in the range.
  void keep_within(Range range, Grandchildren& block) const;

 private:
  // Calls use(value), where value(a, b) is the property of that grandchild.
  template <class Use>
  void with_formula(const Grandchildren& node, Form form, const Use& use) const;
  void load_heights(const Grandchildren& node);
  void load_widths(const Grandchildren& node);

  Property property_;
  int of_node_ = 0;
  std::vector<SmallSet> by_ideal_;  // by row; for the width by the ideal itself
};

}  // namespace pg
