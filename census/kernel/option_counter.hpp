// Counts posets by option set, and notices the sets that it has not met before.
#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "engine/solve/plain_solver.hpp"

namespace pg {

class OptionCounter {
 public:
  struct Counts {
    std::uint64_t posets;
    std::uint64_t disconnected;
  };

  // The innermost loop of the census, and so without a branch.
  void count(std::span<const OptionMask> sets) {
    std::uint64_t flags = 0;
    std::uint64_t* const posets = posets_.data();
    // Neighbours often have the same set, and would wait for each other's increment.
    const std::size_t quarter = sets.size() / 4;
    for (std::size_t i = 0; i < quarter; ++i) {
      for (std::size_t part = 0; part < 4; ++part) flags |= posets[sets[part * quarter + i]]++;
    }
    for (const OptionMask set : sets.subspan(4 * quarter)) flags |= posets[set]++;
    met_new_set_ |= flags >= unmet;
  }
  // For a poset that count() gets too.
  void count_disconnected(OptionMask set) { ++disconnected_[set]; }

  // Whether a new set was counted since the last call.
  bool take_news() { return std::exchange(met_new_set_, false); }
  // Says whether the set was new; from now on it is not.
  bool mark_met(OptionMask set) {
    return std::exchange(posets_[set], posets_[set] % unmet) >= unmet;
  }
  // The counts of a set that was met, which start again from zero.
  Counts take(OptionMask set) {
    return {std::exchange(posets_[set], 0), std::exchange(disconnected_[set], 0)};
  }

 private:
  // A flag in a count's top bit, far above the 2^52 posets that there are.
  static constexpr std::uint64_t unmet = std::uint64_t{1} << 63;

  std::vector<std::uint64_t> posets_ = std::vector<std::uint64_t>(bit(max_small_size), unmet);
  std::vector<std::uint64_t> disconnected_ = std::vector<std::uint64_t>(bit(max_small_size));
  bool met_new_set_ = false;
};

}  // namespace pg
