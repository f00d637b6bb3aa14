// A small permutation group on the upper elements of a poset, and its orbits on their subsets.
#pragma once

#include <cstdint>
#include <random>
#include <span>
#include <vector>

#include "engine/poset/small_poset.hpp"

namespace pg {

// The standard fixes this engine's output, but not that of its distributions.
class Dice {
 public:
  Dice(std::uint64_t seed, std::uint64_t stream);

  int below(std::size_t bound) { return static_cast<int>(engine_() % bound); }
  int between(int least, int most) { return least + below(most - least + 1); }
  bool one_in(int cases) { return below(cases) == 0; }
  template <class Range>
  const auto& pick(const Range& range) {
    return range[below(range.size())];
  }

 private:
  std::mt19937_64 engine_;
};

using PointMap = std::vector<int>;  // a permutation

// All the elements of a group that has at most three orbits on `points` points, from 2 to 31.
std::vector<PointMap> random_group(int points, Dice& dice);

// Its tables have an entry for every subset.
class Symmetry {
 public:
  explicit Symmetry(std::vector<PointMap> group);

  int points() const { return static_cast<int>(group_.front().size()); }
  const std::vector<PointMap>& group() const { return group_; }

  // The least set of each orbit, ascending. So the orbit of a set comes after those of its subsets.
  std::span<const Mask> representatives() const { return representatives_; }
  std::uint32_t orbit_number(Mask set) const { return orbit_numbers_[set]; }
  std::vector<Mask> orbit(Mask set) const;  // ascending

  // Half of them are fixed by some element of the group, which makes their orbits short.
  Mask random_set(Dice& dice) const;

 private:
  std::vector<PointMap> group_;
  std::vector<Mask> representatives_;
  std::vector<std::uint32_t> orbit_numbers_;
};

}  // namespace pg
