// Finds the option sets and the properties of a block's grandchildren, and drops those that fail a
// condition which only then can be tested.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "census/count/counter.hpp"
#include "census/count/property_formula.hpp"

namespace pg {

class BlockSolver {
 public:
  BlockSolver(const FormulaScope& scope, std::span<const PosetClass::Bound> bounds,
              std::span<const Property> by, std::unique_ptr<Kernel> kernel);

  // Takes a node, and then its blocks. A result is good until the next call.
  void load(SolvedTree& node, const Grandchildren& grandchildren);
  SolvedBlock solve(const SolvedTree& node, Grandchildren& block);

 private:
  // A property that is both tested and counted is still found only once.
  struct Column {
    Property property;
    std::unique_ptr<PropertyFormula> formula;
    std::optional<PosetClass::Bound> bound{};
    std::vector<PropertyValue> values{};
  };

  std::size_t column_of(const Property& property, const FormulaScope& scope);
  void drop_failures(std::size_t tested, const SolvedTree& node, Grandchildren& block,
                     OptionSets& sets);

  std::unique_ptr<Kernel> kernel_;
  std::vector<Column> columns_;  // those with a bound first
  std::vector<std::size_t> columns_of_by_;
  std::vector<const PropertyValue*> values_of_by_;
  // What is left of a block: the places of its posets, and their lists.
  std::vector<std::uint32_t> kept_;
  std::vector<OptionMask> kept_sets_, kept_disconnected_;
  std::vector<std::uint16_t> kept_winning_moves_;
};

}  // namespace pg
