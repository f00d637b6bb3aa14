// The formulas that take one pair of rows at a time. A rule has load(node), and value(node, form,
// a, b) for the indices of two rows.
#include <algorithm>
#include <utility>
#include <vector>

#include "census/count/property_formula.hpp"
#include "engine/poset/properties.hpp"
#include "enumerate/extensions.hpp"

namespace pg {
namespace {

struct PairRule {
  static Range possible(const SmallPoset& /*node*/) { return {}; }

  // No grandchild is series-parallel, say, unless the node is.
  bool all_false = false;
};

struct WidthRule : PairRule {
  static Range possible(const SmallPoset& node) {
    const int width = width_of(node);
    return {width, width + 2};
  }

  // A largest antichain outside an ideal is either the minimal elements there or avoids one of
  // them.
  void load(const Grandchildren& node) {
    const SmallPoset& poset = node.tree().poset();
    of_node = width_of(poset);
    outside.resize(bit(poset.size));
    for (int i = node.ideal_count() - 1; i >= 0; --i) {
      const Mask ideal = node.ideals()[i];
      int minimal = 0;
      int width = 0;
      for (const int e : members(poset.elements() & ~ideal)) {
        const bool is_minimal = is_subset(poset.below[e], ideal);
        minimal += is_minimal ? 1 : 0;
        width = std::max(width, outside[ideal | bit(e)] & (is_minimal ? ~0 : 0));
      }
      outside[ideal] = std::max(width, minimal);
    }
  }

  // An antichain has neither of x and y, or one and nothing below it, or both.
  int value(const Grandchildren& node, Form form, int a, int b) const {
    const SmallSet* const rows = node.rows();
    const int with_x = std::max(of_node, outside[rows[a]] + 1);
    if (form == over) return with_x;
    return std::max({with_x, outside[rows[b]] + 1, outside[rows[a] | rows[b]] + 2});
  }

  int of_node = 0;
  std::vector<SmallSet> outside;  // the width of what lies outside each open ideal
};

struct IdealsRule : PairRule {
  // An ideal that holds I comes from it by adding elements in ascending order, in just one way.
  void load(const Grandchildren& node) {
    const SmallPoset& poset = node.tree().poset();
    const std::span ideals(node.ideals(), node.ideal_count());
    of_node = ideal_count(poset);
    holders.resize(bit(poset.size));
    SmallSet* const table = holders.data();
    for (const Mask ideal : ideals) table[ideal] = 1;
    for (int e = poset.size - 1; e >= 0; --e) {
      const Mask row = poset.below[e];
      for (const Mask ideal : ideals) {
        const bool can_add = (ideal & (row | bit(e))) == row;
        table[ideal] += table[ideal | bit(e)] & -static_cast<int>(can_add);
      }
    }
  }

  // With neither of x and y, with x alone, with y, and beside each other also with both.
  int value(const Grandchildren& node, Form form, int a, int b) const {
    const SmallSet* const rows = node.rows();
    return of_node + holders[rows[a]] + holders[rows[b]] +
           (form == beside ? holders[rows[a] | rows[b]] : 0);
  }

  int of_node = 0;
  std::vector<SmallSet> holders;  // for each open ideal, the number of ideals that hold it
};

struct LatticeRule : PairRule {
  // A down-set of a lattice is one too, once it has a top.
  void load(const Grandchildren& node) {
    const SmallPoset& poset = node.tree().poset();
    all_false = !is_lattice(poset.with(poset.elements()));
  }

  static bool value(const Grandchildren& node, Form form, int a, int b) {
    const SmallPoset& poset = node.tree().poset();
    return form == over && node.rows()[b] == poset.elements() &&
           keeps_all_meets(poset, node.rows()[a]);
  }
};

struct SeriesParallelRule : PairRule {
  void load(const Grandchildren& node) {
    const SmallPoset& poset = node.tree().poset();
    all_false = !is_series_parallel(poset);
    if (all_false) return;
    stays.resize(node.row_count());
    for (int i = 0; i < node.row_count(); ++i) {
      stays[i] = stays_series_parallel(poset, node.rows()[i]) ? 1 : 0;
    }
  }

  bool value(const Grandchildren& node, Form form, int a, int b) const {
    const SmallPoset& poset = node.tree().poset();
    return stays[a] != 0 && stays[b] != 0 &&
           stays_series_parallel(poset.with(node.rows()[a]),
                                 node.rows()[b] | (form == over ? bit(poset.size) : 0));
  }

  std::vector<std::uint8_t> stays;  // by row
};

struct IntervalOrderRule : PairRule {
  void load(const Grandchildren& node) { all_false = !is_interval_order(node.tree().poset()); }

  static bool value(const Grandchildren& node, Form /*form*/, int a, int b) {
    const SmallSet* const rows = node.rows();
    return is_subset(node.tree().poset().last_row(), rows[a]) && is_subset(rows[a], rows[b]);
  }
};

// For a property that has no formula.
struct DefinitionRule : PairRule {
  static void load(const Grandchildren& /*node*/) {}

  PropertyValue value(const Grandchildren& node, Form form, int a, int b) const {
    return property_value(property, node.poset(node.grandchild(form, a, b)), play);
  }

  Property property;
  Play play;
};

template <class Rule>
class ByPairs final : public PairFormula {
 public:
  explicit ByPairs(Rule rule = {}) : rule_(std::move(rule)) {}

  Range possible(const SmallPoset& node) const override { return Rule::possible(node); }
  void load(const Grandchildren& node) override { rule_.load(node); }

  void list(const Grandchildren& block, const OptionSets& sets, PropertyValue* values) override {
    if (rule_.all_false) return void(std::fill_n(values, sets.size(), 0));
    block.for_each(beside, [&](int a, int b) { *values++ = rule_.value(block, beside, a, b); });
    block.for_each(over, [&](int a, int b) { *values++ = rule_.value(block, over, a, b); });
  }

  void keep_allowed(const PosetClass::Bound& bound, Grandchildren& block) const override {
    const int first = block.first();
    const Lanes if_false = bound.allows(0) ? ~Lanes{0} : 0;
    for (const Form form : forms) {
      for (int b = first; b < block.row_count(); ++b) {
        Lanes allowed = 0;
        for (const int lane : members(rule_.all_false ? 0 : block.masks(b)[form])) {
          allowed |= Lanes{bound.allows(rule_.value(block, form, first + lane, b))} << lane;
        }
        block.keep(form, b, rule_.all_false ? if_false : allowed);
      }
    }
  }

 private:
  Rule rule_;
};

}  // namespace

std::unique_ptr<PropertyFormula> make_formula(const Property& property, const FormulaScope& scope) {
  const std::string_view name = name_of(property);
  if (auto formula = make_lane_formula(name)) return formula;
  if (auto formula = make_block_formula(property, scope)) return formula;
  if (name == "width") return std::make_unique<ByPairs<WidthRule>>();
  if (name == "ideals") return std::make_unique<ByPairs<IdealsRule>>();
  if (name == "lattice") return std::make_unique<ByPairs<LatticeRule>>();
  if (name == "series-parallel") return std::make_unique<ByPairs<SeriesParallelRule>>();
  if (name == "interval-order") return std::make_unique<ByPairs<IntervalOrderRule>>();
  return std::make_unique<ByPairs<DefinitionRule>>(DefinitionRule{{}, property, scope.play});
}

}  // namespace pg
