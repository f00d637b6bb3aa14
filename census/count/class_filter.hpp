// Takes the grandchildren that are not in a class out of a block, before they are solved.
#pragma once

#include <memory>
#include <vector>

#include "census/count/property_formula.hpp"

namespace pg {

class ClassFilter {
 public:
  explicit ClassFilter(const FormulaScope& scope);

  // Those that it cannot test, and leaves to the BlockSolver.
  const std::vector<PosetClass::Bound>& later_bounds() const { return later_bounds_; }

  // Takes a node, and then its blocks.
  void load(const Grandchildren& node);
  void apply(const SolvedTree& node, Grandchildren& block) const;

 private:
  struct Test {
    std::shared_ptr<PairFormula> formula;
    PosetClass::Bound bound;
    bool all_pass = false;  // at the node in hand
  };

  std::vector<Test> tests_;
  std::vector<PosetClass::Bound> later_bounds_;
  std::optional<Range> connected_;
};

}  // namespace pg
