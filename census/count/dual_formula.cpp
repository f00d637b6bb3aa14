// The Grundy values of the duals of a block's grandchildren, one to a lane.
//
// In the dual a move removes an element and all below it. So a position is what has been removed:
// an ideal I of the node, and perhaps x or y. A move e of the node leads to I | e's down-set in
// every lane alike, x leads to I | a, and y to I | b. Each game is solved from the largest I down.
#include <algorithm>
#include <array>
#include <bit>
#include <vector>

#include "census/count/property_formula.hpp"

namespace pg {
namespace {

class DualGrundyFormula final : public PropertyFormula {
 public:
  explicit DualGrundyFormula(const FormulaScope& scope)
      : of_empty_(bit(value_of_empty(scope.play))),
        without_both_(bit(scope.size - 2)),
        with_x_(cell(without_both_.size())),
        with_y_(cell(without_both_.size())),
        with_both_(cell(without_both_.size())) {}

  void load(const Grandchildren& node) override {
    const SmallPoset& poset = node.tree().poset();
    all_ = poset.elements();
    ideals_.assign(1, 0);
    for (int e = 0; e < poset.size; ++e) {
      down_sets_[e] = poset.below[e] | bit(e);
      for (std::size_t i = 0, count = ideals_.size(); i < count; ++i) {
        if (is_subset(poset.below[e], ideals_[i])) ideals_.push_back(ideals_[i] | bit(e));
      }
    }
    std::ranges::reverse(ideals_);
    for (const Mask ideal : ideals_) {
      ValueSet options = 0;
      for (const int e : members(all_ & ~ideal)) options |= without_both_[ideal | down_sets_[e]];
      without_both_[ideal] = ideal == all_ ? of_empty_ : mex(options);
    }
  }

  void list(const Grandchildren& block, const OptionSets& /*sets*/,
            PropertyValue* values) override {
    solve_with_one(block, block.first(), with_x_);
    first_b_ = block.first();
    of_y_ = &with_x_;
    list_form<over>(block, list_form<beside>(block, values));
  }

 private:
  using Table = std::vector<ValueSet>;  // by ideal, and by lane

  // The cell of a union of ideals is the bitwise or of theirs.
  static std::uint32_t cell(Mask ideal, int lane = 0) { return ideal * block_size + lane; }

  // Where the moves x and y lead from the whole grandchild.
  struct Pair {
    std::uint32_t after_x, after_y;
  };

  static ValueSet mex(ValueSet options) { return ~options & (options + 1); }

  // `more(ideal, lane)` gives the options that are no moves of the node.
  template <class More>
  void solve(Table& table, int lanes, const More& more) const {
    for (const Mask ideal : ideals_) {
      std::array<ValueSet, block_size> options{};
      for (int lane = 0; lane < lanes; ++lane) options[lane] = more(ideal, lane);
      for (const int e : members(all_ & ~ideal)) {
        const ValueSet* const after = &table[cell(ideal | down_sets_[e])];
        for (int lane = 0; lane < block_size; ++lane) options[lane] |= after[lane];
      }
      std::ranges::transform(options, &table[cell(ideal)], mex);
    }
  }

  // The node with one new element, over each row of a block.
  void solve_with_one(const Grandchildren& block, int first, Table& table) const {
    const SmallSet* const rows = block.rows() + first;
    solve(table, std::min(block_size, block.row_count() - first),
          [&](Mask ideal, int lane) { return without_both_[ideal | rows[lane]]; });
  }

  template <Form Which>
  PropertyValue* list_form(const Grandchildren& block, PropertyValue* values) {
    block.for_each(Which, [&](int a, int b) {
      const int first_b = b / block_size * block_size;
      if (pair_count_ == block_size || first_b != first_b_) values = solve_pairs<Which>(values);
      if (first_b != first_b_) {
        first_b_ = first_b;
        of_y_ = first_b == block.first() ? &with_x_ : &with_y_;
        if (of_y_ == &with_y_) solve_with_one(block, first_b, with_y_);
      }
      const Mask row_of_y = block.rows()[b];
      pairs_[pair_count_++] = {
          cell(block.rows()[a], b % block_size),
          Which == over ? static_cast<std::uint32_t>(row_of_y) : cell(row_of_y, a % block_size)};
    });
    return solve_pairs<Which>(values);
  }

  // Over x, the move y takes x with it.
  template <Form Which>
  PropertyValue* solve_pairs(PropertyValue* values) {
    if (pair_count_ == 0) return values;
    const ValueSet* const of_x = with_x_.data();
    const ValueSet* const of_y = of_y_->data();
    solve(with_both_, pair_count_, [&](Mask ideal, int lane) {
      const Pair pair = pairs_[lane];
      return of_y[cell(ideal) | pair.after_x] | (Which == over ? without_both_[ideal | pair.after_y]
                                                               : of_x[cell(ideal) | pair.after_y]);
    });
    // The value 16 has no bit, and so comes out right as well.
    for (int lane = 0; lane < pair_count_; ++lane) *values++ = std::countr_zero(with_both_[lane]);
    pair_count_ = 0;
    return values;
  }

  ValueSet of_empty_;
  Mask all_ = 0;
  std::array<Mask, max_grandparent_size> down_sets_{};
  std::vector<SmallSet> ideals_;  // descending as numbers
  std::vector<ValueSet> without_both_;
  Table with_x_, with_y_, with_both_;
  const Table* of_y_ = nullptr;  // for the block of b's from first_b_ on
  int first_b_ = 0;
  std::array<Pair, block_size> pairs_{};
  int pair_count_ = 0;
};

}  // namespace

std::unique_ptr<PropertyFormula> make_dual_formula(const FormulaScope& scope) {
  return std::make_unique<DualGrundyFormula>(scope);
}

}  // namespace pg
