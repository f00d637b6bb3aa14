// The values of a property on a whole block of grandchildren at once. docs/algorithms.md has the
// formulas. A property without one is worked out on each poset.
#pragma once

#include <memory>
#include <string_view>

#include "census/kernel/kernel.hpp"
#include "enumerate/poset_class.hpp"

namespace pg {

// The posets that a formula is for. There are at least 2 elements.
struct FormulaScope {
  const PosetClass& posets;
  int size;
  Play play;
};

// Holds scratch space, so each thread needs its own.
class PropertyFormula {
 public:
  virtual ~PropertyFormula() = default;

  // Asks the kernel for more than the option sets.
  virtual void prepare(Kernel& /*kernel*/) const {}
  // Takes a node, and then its blocks.
  virtual void load(const Grandchildren& /*node*/) {}
  // Those beside x and then those over it, each in the order of for_each.
  virtual void list(const Grandchildren& block, const OptionSets& sets, PropertyValue* values) = 0;
};

// One that needs only the rows a and b, and so can drop pairs before the tests of symmetry and the
// kernel.
class PairFormula : public PropertyFormula {
 public:
  // What a grandchild of the node can have, by an estimate that is quicker than load().
  virtual Range possible(const SmallPoset& /*node*/) const { return {}; }
  virtual void keep_allowed(const PosetClass::Bound& bound, Grandchildren& block) const = 0;
};

std::unique_ptr<PropertyFormula> make_formula(const Property& property, const FormulaScope& scope);

// Its sources. The first two give nothing for a property that they have no formula for.
std::unique_ptr<PairFormula> make_lane_formula(std::string_view name);
std::unique_ptr<PropertyFormula> make_block_formula(const Property& property,
                                                    const FormulaScope& scope);
std::unique_ptr<PropertyFormula> make_dual_formula(const FormulaScope& scope);

}  // namespace pg
