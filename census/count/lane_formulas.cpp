// Compiled once for each instruction set (Highway).
#include "census/count/lane_formulas.hpp"

#include <algorithm>

#include "enumerate/vector_targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "census/count/lane_formulas.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "census/kernel/append-inl.hpp"
#include "enumerate/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace pg::HWY_NAMESPACE {

// The values for one b, and the a's from `a` on.
HWY_INLINE Vector lane_values(const LaneFormula& formula, const SmallSet* rows, Form form, int a,
                              int b) {
  const int of_node = formula.of_node;
  const int if_over = form == over ? 1 : 0;
  const Vector row_a = hn::LoadU(tag, rows + a);
  const Vector of_a = hn::LoadU(tag, formula.by_row + a);
  const int of_b = formula.by_row[b];
  switch (formula.property) {
    case Property::height:
      return hn::Max(hn::Add(of_a, broadcast(1 + if_over)), broadcast(std::max(of_node, of_b + 1)));
    case Property::minimal:
      return hn::Add(hn::IfThenElseZero(hn::Eq(row_a, hn::Zero(tag)), broadcast(1)),
                     broadcast(of_node + (rows[b] + if_over == 0 ? 1 : 0)));
    case Property::maximal:
      return hn::Add(hn::PopulationCount(hn::AndNot(row_a, broadcast(of_node & ~rows[b]))),
                     broadcast(2 - if_over));
    default: {
      // Over x, y covers x and those maximal elements of b that x does not hide.
      const Vector of_y = form == over ? hn::PopulationCount(hn::AndNot(row_a, broadcast(of_b)))
                                       : broadcast(hwy::PopCount(of_b));
      return hn::Add(hn::Add(hn::PopulationCount(of_a), of_y), broadcast(of_node + if_over));
    }
  }
}

void list_lane_values(LaneFormula formula, const Grandchildren& block, Form form,
                      std::uint16_t* values) {
  const SmallSet* const rows = block.rows();
  const RowMasks* const masks = &block.masks(0);
  for (int first = block.first(), b = first, count = block.row_count(); b < count; ++b) {
    Line line;
    for (int lane = 0; lane < block_size; lane += lane_count) {
      hn::Store(lane_values(formula, rows, form, first + lane, b), tag, &line.lanes[lane]);
    }
    values = append<block_size>(line.lanes.data(), masks[b][form], values);
  }
}

void keep_lane_values(LaneFormula formula, Range range, Grandchildren& block, Form form) {
  constexpr int above_all = 1000;
  const Vector least = broadcast(std::clamp(range.least, 0, above_all));
  const Vector end = broadcast(std::clamp(range.most, -1, above_all) + 1);
  const SmallSet* const rows = block.rows();
  for (int first = block.first(), b = first, count = block.row_count(); b < count; ++b) {
    Lanes within = 0;
    for (int lane = 0; lane < block_size; lane += lane_count) {
      const Vector value = lane_values(formula, rows, form, first + lane, b);
      within |= to_lanes(hn::AndNot(hn::Lt(value, least), hn::Lt(value, end))) << lane;
    }
    block.keep(form, b, within);
  }
}

}  // namespace pg::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace pg {

HWY_EXPORT(list_lane_values);
HWY_EXPORT(keep_lane_values);

void LaneFormula::list_values(const Grandchildren& block, Form form, std::uint16_t* values) const {
  HWY_DYNAMIC_DISPATCH(list_lane_values)(*this, block, form, values);
}

void LaneFormula::keep_within(Range range, Grandchildren& block, Form form) const {
  HWY_DYNAMIC_DISPATCH(keep_lane_values)(*this, range, block, form);
}

}  // namespace pg
#endif
