#include "census/count/class_filter.hpp"

#include "census/kernel/connectivity.hpp"

namespace pg {
namespace {

// What the property can be with two more elements, by a quick estimate.
Range range_of_grandchildren(Property property, const SmallPoset& node) {
  if (property != Property::height && property != Property::width &&
      property != Property::minimal) {
    return {};
  }
  const int value = property_value(property, node);
  return {value, property == Property::minimal && node.last_row() != 0 ? value : value + 2};
}

}  // namespace

ClassFilter::ClassFilter(const PosetClass& posets) : connected_(posets.connected()) {
  for (const auto& [property, range] : posets.bounds()) {
    tests_.push_back({NodeProperty(property), range});
  }
}

void ClassFilter::load(const Grandchildren& node) {
  for (Test& test : tests_) {
    const Range possible = range_of_grandchildren(test.property.which(), node.tree().poset());
    test.all_pass = (possible & test.range) == possible;
    if (!test.all_pass) test.property.load(node);
  }
}

void ClassFilter::apply(const SolvedTree& node, Grandchildren& block) const {
  if (connected_) {
    const Connectivity connectivity(node, block);
    const Lanes if_connected = connected_->contains(1) ? ~Lanes{0} : 0;
    const Lanes if_not = connected_->contains(0) ? ~Lanes{0} : 0;
    for (int b = block.first(); b < block.row_count(); ++b) {
      const RowMasks apart = connectivity.disconnected(b);
      for (const Form form : forms) {
        block.keep(form, b, (apart[form] & if_not) | (~apart[form] & if_connected));
      }
    }
  }
  for (const Test& test : tests_) {
    if (!test.all_pass) test.property.keep_within(test.range, block);
  }
}

}  // namespace pg
