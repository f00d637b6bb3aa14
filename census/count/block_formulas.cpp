// The formulas that need a block's symmetries or its games, and so come after the kernel.
#include <algorithm>
#include <bit>
#include <utility>
#include <vector>

#include "census/count/property_formula.hpp"
#include "engine/property/plugin_call.hpp"
#include "enumerate/labellings.hpp"

namespace pg {
namespace {

class AutomorphismsFormula final : public PropertyFormula {
 public:
  explicit AutomorphismsFormula(int size) : labellings_(size) {
    for (int factor = 2; factor <= size; ++factor) permutations_ *= factor;
  }

  // n! is below 2^53 and the quotient is whole, so the quick division of doubles is exact.
  void list(const Grandchildren& block, const OptionSets& sets, PropertyValue* values) override {
    labellings_.list(block, reinterpret_cast<std::uint64_t*>(values));
    for (PropertyValue& value : std::span(values, sets.size())) {
      value = static_cast<PropertyValue>(permutations_ / static_cast<double>(value));
    }
  }

 private:
  Labellings labellings_;
  double permutations_ = 1;
};

class WinningMovesFormula final : public PropertyFormula {
 public:
  void prepare(Kernel& kernel) const override { kernel.count_winning_moves(); }

  void list(const Grandchildren& /*block*/, const OptionSets& sets,
            PropertyValue* values) override {
    for (const Form form : forms) values = std::ranges::copy(sets.winning_moves[form], values).out;
  }
};

// In normal play, a second kernel follows the first with the other value of the empty poset.
class MisereGrundyFormula final : public PropertyFormula {
 public:
  explicit MisereGrundyFormula(const FormulaScope& scope)
      : node_(Pruning(scope.posets, scope.size), Play::misere),
        kernel_(scope.play == Play::normal ? make_kernel() : nullptr) {}

  void load(const Grandchildren& node) override {
    if (!kernel_) return;
    go_to(node_, node.tree().poset());
    kernel_->load(node_, node);
  }

  void list(const Grandchildren& block, const OptionSets& sets, PropertyValue* values) override {
    const OptionSets misere = kernel_ ? kernel_->solve(block) : sets;
    for (const Form form : forms) {
      for (const Mask set : misere[form]) *values++ = lowest(~set);
    }
  }

 private:
  SolvedTree node_;
  std::unique_ptr<Kernel> kernel_;
};

// The grandchildren of a node differ only in their last two rows.
class PluginFormula final : public PropertyFormula {
 public:
  explicit PluginFormula(std::shared_ptr<const PluginFunction> function)
      : function_(std::move(function)) {}

  void list(const Grandchildren& block, const OptionSets& sets, PropertyValue* values) override {
    const SmallPoset& node = block.tree().poset();
    PluginCall call(*function_);
    std::copy_n(node.below.begin(), node.size, call.below.begin());
    call.poset.size = node.size + 2;
    std::uint64_t* const new_rows = &call.below[node.size];
    const auto function = function_->call;
    const SmallSet* const rows_of_x = block.rows() + block.first();
    for (const Form form : forms) {
      const OptionMask* set = sets[form].data();
      for (int b = block.first(); b < block.row_count(); ++b) {
        new_rows[1] = block.rows()[b] | (form == over ? bit(node.size) : 0);
        for (const int lane : members(block.masks(b)[form])) {
          new_rows[0] = rows_of_x[lane];
          call.poset.option_set = *set;
          call.poset.grundy = lowest(~Mask{*set++});
          *values++ = function(&call.poset);
        }
      }
    }
  }

 private:
  std::shared_ptr<const PluginFunction> function_;
};

}  // namespace

std::unique_ptr<PropertyFormula> make_block_formula(const Property& property,
                                                    const FormulaScope& scope) {
  if (const auto& plugin = property.definition().plugin)
    return std::make_unique<PluginFormula>(plugin);
  const std::string_view name = name_of(property);
  if (name == "automorphisms") return std::make_unique<AutomorphismsFormula>(scope.size);
  if (name == "winning-moves") return std::make_unique<WinningMovesFormula>();
  if (name == "misere-grundy") return std::make_unique<MisereGrundyFormula>(scope);
  if (name == "dual-grundy") return make_dual_formula(scope);
  return nullptr;
}

}  // namespace pg
