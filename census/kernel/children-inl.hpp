// The values of a node's positions with x added, for a block of choices of its row a. Compiled once
// for each instruction set.
//
//   f(a, I) = mex {G(I), f(a, I - z) for z in I}    if a lies in I, and else G(I).
#if defined(POSETGAME_CHILDREN_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef POSETGAME_CHILDREN_INL
#undef POSETGAME_CHILDREN_INL
#else
#define POSETGAME_CHILDREN_INL
#endif

#include <hwy/highway.h>

#include <algorithm>

#include "census/kernel/position_array.hpp"
#include "enumerate/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace pg::HWY_NAMESPACE {

// The lowest bit that is not set.
template <class D>
HWY_INLINE hn::Vec<D> mex(D d, hn::Vec<D> options) {
  return hn::AndNot(options, hn::Add(options, hn::Set(d, 1)));
}

// G(I) in every lane.
template <class D>
HWY_INLINE hn::Vec<D> own_value(D d, const Position& position) {
#if HWY_TARGET == HWY_SCALAR
  return hn::Set(d, static_cast<ValueSet>(position.value));
#else
  return hn::BitCast(d, hn::Set(hn::RepartitionToWide<D>(), position.value));
#endif
}

// Writes with_x into `result`, for the block that starts at `first`. The moves are those of `open`.
template <int Elements, int Prefixes>
HWY_NOINLINE void solve_children(const Position* open, const Grandchildren& node, int first,
                                 Position* result) {
  // Vector stores may alias anything, so the loops read only local copies.
  const SmallSet* const ideals = node.ideals();
  const int count = node.ideal_count();
  for (int lane = 0; lane < std::min(block_size, node.row_count() - first); lane += lane_count) {
    const Vector a = hn::LoadU(tag, node.rows() + first + lane);
    Position* position = result + PositionArray::first_open;
    int i = 0;
    for (const int place = node.tree().rows().places()[first + lane]; i < place; ++i, ++position) {
      hn::Store(own_value(tag, open[i]), tag, &position->with_x[0].lanes[lane]);
    }
    for (; i < count; ++i, ++position) {
      Vector options = hn::Zero(tag);
      for (int z = 0; z < Elements; ++z) {
        options = hn::Or(options, hn::Load(tag, at_offset(result, open[i].after[z]).f() + lane));
        if (const int prefix = (z + 1) / prefix_step;
            (z + 1) % prefix_step == 0 && prefix <= Prefixes) {
          hn::Store(options, tag, &position->with_x[prefix].lanes[lane]);
        }
      }
      const Vector without_x = own_value(tag, open[i]);
      const Vector with_x = mex(tag, hn::Or(options, without_x));
      const auto has_x = is_subset(a, broadcast(ideals[i]));
      hn::Store(hn::IfThenElse(has_x, with_x, without_x), tag, &position->with_x[0].lanes[lane]);
    }
  }
}

// By the size of the node.
template <int Prefixes>
constexpr auto children_solvers = versions<max_grandparent_size + 1>([]<int Elements>() {
  return solve_children<Elements, Prefixes>;
});

}  // namespace pg::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
