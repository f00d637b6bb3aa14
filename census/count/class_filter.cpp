#include "census/count/class_filter.hpp"

#include "census/kernel/connectivity.hpp"

namespace pg {

ClassFilter::ClassFilter(const FormulaScope& scope) : connected_(scope.posets.connected()) {
  for (const PosetClass::Bound& bound : scope.posets.bounds()) {
    const std::shared_ptr<PropertyFormula> formula = make_formula(bound.property, scope);
    if (const auto by_pairs = std::dynamic_pointer_cast<PairFormula>(formula)) {
      tests_.push_back({by_pairs, bound});
    } else {
      later_bounds_.push_back(bound);
    }
  }
}

void ClassFilter::load(const Grandchildren& node) {
  for (Test& test : tests_) {
    const Range possible = test.formula->possible(node.tree().poset());
    test.all_pass = (possible & test.bound.range) == possible && test.bound.excluded.empty();
    if (!test.all_pass) test.formula->load(node);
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
    if (!test.all_pass) test.formula->keep_allowed(test.bound, block);
  }
}

}  // namespace pg
