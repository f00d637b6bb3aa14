// Solves the grandchildren with one row b, for a block of a's. Compiled once for each instruction
// set.
//
// x stands over a, and y over b, either beside x or over x too. Only the ideals I that hold b have
// y, and need a step. Taking y, or any element of b, leaves a position without y, whose value f is
// known. So both forms share the options
//
//   S(I) = {f(a, I), f(a, I - z) for z in b},
//
// and with z running over the rest of I,
//
//   beside(I) = mex (S(I), f(b, I) if a lies in I, each beside(I - z)),
//   over(I)   = mex (S(I), G(I), each over(I - z))    for a within b.
//
// The set under the mex at the last step, where I is everything, is the grandchild's option set.
#if defined(POSETGAME_ROW_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef POSETGAME_ROW_INL
#undef POSETGAME_ROW_INL
#else
#define POSETGAME_ROW_INL
#endif

#include <hwy/highway.h>

#include <array>
#include <cstdint>

#include "census/kernel/children-inl.hpp"
#include "census/kernel/position_array.hpp"
#include "enumerate/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace pg::HWY_NAMESPACE {

// How a row takes its steps. It is passed in a register.
struct RowPlan {
  SmallSet inside;        // the elements of b after its prefix
  SmallSet outside;       // those not in b
  std::uint16_t prefix;   // the longest that b starts with
  std::uint16_t version;  // of take_steps
};

// No move leads to with_y of a closed ideal, so the first is free.
HWY_INLINE ValueSet* last_options(Position* data) { return data->with_y.lanes.data(); }

// The scalar target has no Combine, and never asks for it.
template <class D, class Half>
HWY_INLINE hn::Vec<D> side_by_side(D d, Half low, Half high) {
  return Combine(d, high, low);
}

constexpr int any_count = -1;

// Takes the steps at first[i], for each bit i of `holders`, in the first `Width` lanes. `f_of_b` is
// f(b, I) at the first ideal, in an array of positions.
template <int Width, int Inside = any_count, int Outside = any_count>
HWY_NOINLINE void take_steps(Position* data, Position* first, std::uint64_t holders,
                             const ValueSet* f_of_b, RowPlan plan) {
  // One form takes `vectors` vectors, or half of one.
  constexpr hn::CappedTag<ValueSet, Width> d;
  constexpr hn::CappedTag<ValueSet, 2 * Width <= block_size ? 2 * Width : Width> both;
  constexpr int vectors = Width / hn::MaxLanes(d);
  constexpr int both_vectors = 2 * Width / hn::MaxLanes(both);
  const int inside = Inside != any_count ? Inside : size_of(plan.inside);
  const int moves = inside + (Outside != any_count ? Outside : size_of(plan.outside));
  std::array<std::size_t, max_grandparent_size> z;
  std::uint64_t elements = plan.inside;
  for (int k = 0; k < moves; ++k, elements &= elements - 1) {
    if (k == inside) elements = plan.outside;
    z[k] = hwy::Num0BitsBelowLS1Bit_Nonzero64(elements);
  }

  const std::size_t prefix = plan.prefix;
  hn::Vec<decltype(both)> options[both_vectors];
  do {
    const std::size_t i = hwy::Num0BitsBelowLS1Bit_Nonzero64(holders);
    Position& position = first[i];
    const auto without_both = own_value(d, position);
    const auto without_x = hn::Set(d, f_of_b[i * sizeof(Position) / sizeof(ValueSet)]);
    for (int v = 0; v < vectors; ++v) {
      const int lane = v * hn::MaxLanes(d);
      const auto without_y = hn::Load(d, position.f() + lane);
      auto shared = hn::Or(without_y, hn::Load(d, &position.with_x[prefix].lanes[lane]));
      for (int k = 0; k < inside; ++k) {
        shared = hn::Or(shared, hn::Load(d, at_offset(data, position.after[z[k]]).f() + lane));
      }
      // Taking x changes the value, so f(a, I) = G(I) exactly where a does not lie in I.
      const auto if_beside =
          hn::Or(shared, hn::IfThenZeroElse(hn::Eq(without_y, without_both), without_x));
      const auto if_over = hn::Or(shared, without_both);
      if constexpr (both_vectors == 1) {
        options[0] = side_by_side(both, if_beside, if_over);
      } else {
        options[v] = if_beside;
        options[vectors + v] = if_over;
      }
    }
    for (int k = inside; k < moves; ++k) {
      const BothForms& target = at_offset(data, position.after[z[k]]).with_y;
      for (int v = 0; v < both_vectors; ++v) {
        options[v] = hn::Or(options[v], hn::Load(both, &target.lanes[v * hn::MaxLanes(both)]));
      }
    }
    for (int v = 0; v < both_vectors; ++v) {
      hn::Store(mex(both, options[v]), both, &position.with_y.lanes[v * hn::MaxLanes(both)]);
    }
  } while ((holders &= holders - 1) != 0);

  for (int v = 0; v < both_vectors; ++v) {
    hn::Store(options[v], both, last_options(data) + v * hn::MaxLanes(both));
  }
}

// After a row's steps: the options of the last one by one, of which those with the bit of the value
// 0 win. `whole` is the node's own position, and `f_of_b` what taking x leaves beside y.
template <int Width>
HWY_INLINE BothForms count_wins(const Position* data, const Position& whole, int elements, Mask row,
                                ValueSet f_of_b) {
  constexpr hn::CappedTag<ValueSet, Width> d;
  const auto is_zero = [&](const ValueSet* values)
                           HWY_ATTR { return hn::And(hn::Load(d, values), hn::Set(d, 1)); };
  BothForms counts;
  for (std::size_t lane = 0; lane < Width; lane += hn::MaxLanes(d)) {
    auto shared = is_zero(whole.f() + lane);
    for (const int z : members(row)) {
      shared = hn::Add(shared, is_zero(at_offset(data, whole.after[z]).f() + lane));
    }
    auto if_beside = hn::Add(shared, hn::Set(d, f_of_b & 1));
    auto if_over = hn::Add(shared, hn::Set(d, whole.value & 1));
    for (const int z : members(first_elements(elements) & ~row)) {
      const ValueSet* const left = &at_offset(data, whole.after[z]).with_y.lanes[lane];
      if_beside = hn::Add(if_beside, is_zero(left));
      if_over = hn::Add(if_over, is_zero(left + Width));
    }
    hn::Store(if_beside, d, &counts.lanes[lane]);
    hn::Store(if_over, d, &counts.lanes[Width + lane]);
  }
  return counts;
}

// Numbers of moves below this have a version in which their loops unroll and their elements stay in
// registers. Many versions are worth the compiler's time only for wide vectors.
constexpr int unrolled = lane_count >= 16 ? tuning::unrolled_if_wide : tuning::unrolled_if_narrow;

template <int Width>
constexpr auto step_versions = versions<unrolled * unrolled + 1>([]<int Index>() {
  constexpr int inside = Index < unrolled * unrolled ? Index / unrolled : any_count;
  constexpr int outside = Index < unrolled * unrolled ? Index % unrolled : any_count;
  return take_steps<Width, inside, outside>;
});

// For a block of rows.
HWY_INLINE void plan_rows(const SmallSet* rows, Mask everything, RowPlan* plans) {
  for (int lane = 0; lane < block_size; lane += lane_count) {
    const Vector row = hn::LoadU(tag, rows + lane);
    Vector prefix = hn::Zero(tag);
    Vector inside = row;
    for (int p = 1; p <= prefix_count; ++p) {
      const Vector start = broadcast(first_elements(p * prefix_step));
      prefix = hn::IfThenElse(is_subset(start, row), broadcast(p), prefix);
      inside = hn::IfThenElse(is_subset(start, row), hn::Xor(row, start), inside);
    }
    const Vector outside = hn::AndNot(row, broadcast(everything));
    const Vector inside_count = hn::PopulationCount(inside);
    const Vector outside_count = hn::PopulationCount(outside);
    const Vector version =
        hn::IfThenElse(hn::Lt(hn::Max(inside_count, outside_count), broadcast(unrolled)),
                       hn::Add(hn::Mul(inside_count, broadcast(unrolled)), outside_count),
                       broadcast(unrolled * unrolled));
    hn::StoreInterleaved4(inside, outside, prefix, version, tag, &plans[lane].inside);
  }
}

}  // namespace pg::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
