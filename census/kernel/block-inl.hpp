// Solves a block of grandchildren row by row. Compiled once for each instruction set.
#if defined(POSETGAME_BLOCK_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef POSETGAME_BLOCK_INL
#undef POSETGAME_BLOCK_INL
#else
#define POSETGAME_BLOCK_INL
#endif

#include <hwy/highway.h>

#include <algorithm>
#include <array>
#include <memory>
#include <utility>
#include <vector>

#include "census/kernel/append-inl.hpp"
#include "census/kernel/children-inl.hpp"
#include "census/kernel/kernel.hpp"
#include "census/kernel/position_array.hpp"
#include "census/kernel/row-inl.hpp"
#include "enumerate/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace pg::HWY_NAMESPACE {

class VectorKernel final : public Kernel {
 public:
  void load(SolvedTree& node) override {
    elements_ = node.poset().size;
    positions_.find_moves(node);
    later_firsts_.fill(0);
    const std::size_t most = (node.tree().ideals().size() + 1) * block_size;
    if (beside_sets_.size() >= most) return;
    beside_sets_.resize(most);
    over_sets_.resize(most);
  }

  OptionSets solve(const Grandchildren& block) override {
    const int first = block.first();
    children_solvers<prefix_count>[elements_](positions_.open(), block, first, positions_.data());
    beside_end_ = beside_sets_.data();
    over_end_ = over_sets_.data();
    // No a comes after b, so the first rows need half the lanes.
    constexpr int half = block_size / 2;
    solve_rows<half>(block, first, first + half, positions_.open());
    for (int b = first + half; b < block.ideal_count();) {
      const int end = (b / block_size + 1) * block_size;
      solve_rows<block_size>(block, b, end,
                             b == first + half ? positions_.open() : later_block(block, b));
      b = end;
    }
    return {{{beside_sets_.data(), beside_end_}, {over_sets_.data(), over_end_}}};
  }

 private:
  // The rows lie in one block, whose f(b, I) is in `with_y`.
  template <int Width>
  HWY_INLINE void solve_rows(const Grandchildren& block, int begin, int end,
                             const Position* with_y) {
    const SmallSet* const ideals = block.ideals();
    const RowMasks* const masks = &block.masks(0);
    const int count = block.ideal_count();
    const Mask everything = first_elements(elements_);
    Position* const open = positions_.open();
    ValueSet* beside_end = beside_end_;
    ValueSet* over_end = over_end_;
    OptionLines options;
    Steps steps;
    steps.data = positions_.data();
    for (int b = begin; b < std::min(end, count); ++b) {
      const RowMasks wanted = masks[b];
      if ((wanted[beside] | wanted[over]) == 0) continue;
      const Mask row = ideals[b];
      steps.prefix = lowest(~row | bit(prefix_step * prefix_count)) / unsigned{prefix_step};
      steps.inside = row & ~first_elements(steps.prefix * prefix_step);
      steps.outside = everything & ~row;
      const auto take = version_for<Width>(steps);
      int from = b;
      do {
        steps.first = open + from;
        steps.f_of_b = with_y[from].f() + static_cast<unsigned>(b) % block_size;
        steps.holders = holders_of(row, ideals + from, count - from);
        if (steps.holders != 0) take(steps, options);
      } while (HWY_UNLIKELY((from += 64) < count));
      beside_end = append<Width>(options.beside, wanted[beside], beside_end);
      over_end = append<Width>(options.over, wanted[over], over_end);
    }
    beside_end_ = beside_end;
    over_end_ = over_end;
  }

  // Among the first 64 of `count` ideals.
  static HWY_INLINE std::uint64_t holders_of(Mask row, const SmallSet* ideals, int count) {
    const std::uint64_t later = supersets(row, ideals + block_size);
    return (later << block_size | supersets(row, ideals)) &
           ~std::uint64_t{0} >> std::max(64 - count, 0);
  }

  // f for a block of b's after that of the a's. Keeping every block's would take quadratic memory,
  // so those after the first few share the last place, as do all blocks of a very wide node.
  const Position* later_block(const Grandchildren& node, int first) {
    const int places = node.ideal_count() <= 4 * later_places * block_size ? later_places : 1;
    const int place = std::min(first / block_size, places) - 1;
    PositionArray& later = later_[place];
    if (std::exchange(later_firsts_[place], first) != first) {
      later.reserve(node.ideal_count());
      children_solvers<0>[elements_](positions_.open(), node, first, later.data());
    }
    return later.open();
  }

  static constexpr int later_places = 8;

  int elements_ = 0;
  PositionArray positions_;
  std::array<PositionArray, later_places> later_;
  std::array<int, later_places> later_firsts_{};
  std::vector<ValueSet> beside_sets_, over_sets_;
  ValueSet* beside_end_ = nullptr;
  ValueSet* over_end_ = nullptr;
};

std::unique_ptr<Kernel> make_vector_kernel() { return std::make_unique<VectorKernel>(); }
const char* target_name() { return hwy::TargetName(HWY_TARGET); }

}  // namespace pg::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
