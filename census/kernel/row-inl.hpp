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

// The steps of one b among 64 ideals.
struct Steps {
  const Position* data;
  Position* first;         // of those ideals
  std::uint64_t holders;   // not empty; bit i stands for first[i]
  const ValueSet* f_of_b;  // at the first ideal, in an array of positions
  std::size_t prefix;      // the longest that b starts with
  Mask inside;             // the rest of b
  Mask outside;            // the other elements
};

struct OptionLines {
  Line beside;
  Line over;
};

constexpr int any_count = -1;

// Solves the first `Width` lanes, and gives their options at the last step.
template <int Width, int Inside = any_count, int Outside = any_count>
HWY_NOINLINE void take_steps(const Steps& steps, OptionLines& options) {
  constexpr hn::CappedTag<ValueSet, Width> d;
  constexpr int lanes = hn::MaxLanes(d);
  constexpr int vectors = Width / lanes;
  const int inside = Inside != any_count ? Inside : size_of(steps.inside);
  const int moves = inside + (Outside != any_count ? Outside : size_of(steps.outside));
  std::array<std::size_t, max_grandparent_size> z;
  std::uint64_t elements = steps.inside;
  for (int k = 0; k < moves; ++k, elements &= elements - 1) {
    if (k == inside) elements = steps.outside;
    z[k] = hwy::Num0BitsBelowLS1Bit_Nonzero64(elements);
  }

  const Position* const data = steps.data;
  Position* const first = steps.first;
  const ValueSet* const f_of_b = steps.f_of_b;
  const std::size_t prefix = steps.prefix;
  std::uint64_t holders = steps.holders;
  hn::Vec<decltype(d)> beside_options[vectors];
  hn::Vec<decltype(d)> over_options[vectors];
  do {
    const std::size_t i = hwy::Num0BitsBelowLS1Bit_Nonzero64(holders);
    Position& position = first[i];
    const auto without_both = own_value(d, position);
    const auto without_x = hn::Set(d, f_of_b[i * sizeof(Position) / sizeof(ValueSet)]);
    for (int v = 0; v < vectors; ++v) {
      const int lane = v * lanes;
      const auto without_y = hn::Load(d, position.f() + lane);
      auto shared = hn::Or(without_y, hn::Load(d, &position.with_x[prefix].lanes[lane]));
      for (int k = 0; k < inside; ++k) {
        shared = hn::Or(shared, hn::Load(d, at_offset(data, position.after[z[k]]).f() + lane));
      }
      // Taking x changes the value, so f(a, I) = G(I) exactly where a does not lie in I.
      beside_options[v] =
          hn::Or(shared, hn::IfThenZeroElse(hn::Eq(without_y, without_both), without_x));
      over_options[v] = hn::Or(shared, without_both);
      for (int k = inside; k < moves; ++k) {
        const Position& target = at_offset(data, position.after[z[k]]);
        beside_options[v] = hn::Or(beside_options[v], hn::Load(d, &target.beside.lanes[lane]));
        over_options[v] = hn::Or(over_options[v], hn::Load(d, &target.over.lanes[lane]));
      }
    }
    for (int v = 0; v < vectors; ++v) {
      hn::Store(mex(d, beside_options[v]), d, &position.beside.lanes[v * lanes]);
      hn::Store(mex(d, over_options[v]), d, &position.over.lanes[v * lanes]);
    }
  } while ((holders &= holders - 1) != 0);

  for (int v = 0; v < vectors; ++v) {
    hn::Store(beside_options[v], d, &options.beside.lanes[v * lanes]);
    hn::Store(over_options[v], d, &options.over.lanes[v * lanes]);
  }
}

// Numbers of moves below this have a version in which their loops unroll and their elements stay in
// registers. Many versions are worth the compiler's time only for wide vectors in a release.
#ifdef NDEBUG
constexpr unsigned unrolled = lane_count >= 16 ? 7 : 2;
#else
constexpr unsigned unrolled = 2;
#endif

template <int Width>
constexpr auto unrolled_steps = versions<unrolled * unrolled>([]<int Index>() {
  return take_steps<Width, Index / unrolled, Index % unrolled>;
});

template <int Width>
HWY_INLINE auto version_for(const Steps& steps) {
  const std::size_t inside = hwy::PopCount(steps.inside);
  const std::size_t outside = hwy::PopCount(steps.outside);
  if (inside >= unrolled || outside >= unrolled) return take_steps<Width>;
  return unrolled_steps<Width>[inside * unrolled + outside];
}

}  // namespace pg::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
