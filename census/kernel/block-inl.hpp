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
#include <span>
#include <utility>
#include <vector>

#include "census/kernel/append-inl.hpp"
#include "census/kernel/children-inl.hpp"
#include "census/kernel/connectivity.hpp"
#include "census/kernel/kernel.hpp"
#include "census/kernel/position_array.hpp"
#include "census/kernel/row-inl.hpp"
#include "enumerate/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace pg::HWY_NAMESPACE {

class VectorKernel final : public Kernel {
 public:
  void count_winning_moves() override { counts_wins_ = true; }

  void load(SolvedTree& node, const Grandchildren& grandchildren) override {
    node_ = &node;
    elements_ = node.poset().size;
    positions_.find_moves(node);
    later_firsts_.fill(0);
    const int count = grandchildren.row_count();
    if (std::ssize(plans_) < count + block_size) {
      plans_.resize(count + block_size);
      for (std::vector<ValueSet>& list : lists_) list.resize(2 * (count + 1) * block_size);
    }
    for (int b = 0; b < count; b += block_size) {
      plan_rows(grandchildren.rows() + b, node.poset().elements(), &plans_[b]);
    }
  }

  OptionSets solve(const Grandchildren& block) override {
    return counts_wins_ ? solve_block<true>(block) : solve_block<false>(block);
  }

 private:
  template <bool CountsWins>
  HWY_NOINLINE OptionSets solve_block(const Grandchildren& block) {
    const int first = block.first();
    children_solvers<prefix_count>[elements_](positions_.open(), block, first, positions_.data());
    for (std::size_t list = 0; list < lists_.size(); ++list) ends_[list] = lists_[list].data();
    const Connectivity connectivity(*node_, block);
    // No a comes after b, so the first rows need half the lanes.
    constexpr int half = block_size / 2;
    solve_rows<half, CountsWins>(block, connectivity, first, first + half, positions_.open());
    for (int b = first + half; b < block.row_count();) {
      const int end = (b / block_size + 1) * block_size;
      solve_rows<block_size, CountsWins>(
          block, connectivity, b, end,
          b == first + half ? positions_.open() : later_block(block, b));
      b = end;
    }
    const auto list = [&](int which) { return std::span(lists_[which].data(), ends_[which]); };
    return {
        {list(beside), list(over)}, list(disconnected), {list(wins + beside), list(wins + over)}};
  }

  // The rows lie in one block, whose f(b, I) is in `with_y`.
  template <int Width, bool CountsWins>
  HWY_INLINE void solve_rows(const Grandchildren& block, const Connectivity& connectivity,
                             int begin, int end, const Position* with_y) {
    const SmallSet* const ideals = block.ideals();
    const RowMasks* const masks = &block.masks(0);
    const int count = block.ideal_count();
    const SmallSet* const rows = block.rows();
    const IdealIndex* const places = block.tree().rows().places();
    const RowPlan* const plans = plans_.data();
    Position* const open = positions_.open();
    ValueSet* beside_end = ends_[beside];
    ValueSet* over_end = ends_[over];
    Position* const data = positions_.data();
    const ValueSet* const options = last_options(data);
    end = std::min(end, block.row_count());
    for (int b = begin; b < end; ++b) {
      const RowMasks wanted = masks[b];
      if ((wanted[beside] | wanted[over]) == 0) continue;
      const Mask row = rows[b];
      const int place = places[b];
      const RowPlan plan = plans[b];
      const auto take_steps = step_versions<Width>[plan.version];
      const ValueSet* const f_of_b = with_y[place].f() + static_cast<unsigned>(b) % block_size;
      take_steps(data, open + place, holders_of(row, ideals + place, count - place), f_of_b, plan);
      for (int from = place + 64; HWY_UNLIKELY(from < count); from += 64) {
        const std::uint64_t holders = holders_of(rows[b], ideals + from, count - from);
        if (holders != 0)
          take_steps(data, open + from, holders, with_y[from].f() + b % block_size, plan);
      }
      beside_end = append<Width>(options, wanted[beside], beside_end);
      over_end = append<Width>(options + Width, wanted[over], over_end);
      if constexpr (CountsWins) {
        const BothForms counts = count_wins<Width>(data, open[count - 1], elements_, row,
                                                   with_y[count - 1].f()[b % block_size]);
        for (const Form form : forms) {
          ValueSet*& wins_end = ends_[wins + form];
          wins_end = append<Width>(&counts.lanes[form * Width], wanted[form], wins_end);
        }
      }
      if (connectivity.all_connected()) continue;
      const RowMasks apart = connectivity.disconnected(b);
      for (const Form form : forms) {
        ends_[disconnected] =
            append<Width>(options + form * Width, wanted[form] & apart[form], ends_[disconnected]);
      }
    }
    ends_[beside] = beside_end;
    ends_[over] = over_end;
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
    const int places =
        node.ideal_count() <= 4 * tuning::later_places * block_size ? tuning::later_places : 1;
    const int place = std::min(first / block_size, places) - 1;
    PositionArray& later = later_[place];
    if (std::exchange(later_firsts_[place], first) != first) {
      later.reserve(node.ideal_count());
      children_solvers<0>[elements_](positions_.open(), node, first, later.data());
    }
    return later.open();
  }

  const SolvedTree* node_ = nullptr;
  int elements_ = 0;
  bool counts_wins_ = false;
  std::vector<RowPlan> plans_;
  PositionArray positions_;
  std::array<PositionArray, tuning::later_places> later_;
  std::array<int, tuning::later_places> later_firsts_{};
  // The results so far: by form, the disconnected ones, and the winning moves by form.
  static constexpr int disconnected = forms.size();
  static constexpr int wins = disconnected + 1;
  std::array<std::vector<ValueSet>, wins + forms.size()> lists_;
  std::array<ValueSet*, wins + forms.size()> ends_{};
};

std::unique_ptr<Kernel> make_vector_kernel() { return std::make_unique<VectorKernel>(); }
const char* target_name() { return hwy::TargetName(HWY_TARGET); }

}  // namespace pg::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
