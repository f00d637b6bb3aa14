#include "theory/symmetric/climb.hpp"

#include <algorithm>
#include <limits>
#include "theory/tuning.hpp"

namespace pg {
namespace {

// How many options the remainder must gain or lose to have this value.
int options_amiss(const Remainder& left, int value) {
  const int mex = value ^ int { left.odd_points };
  return size_of((left.options ^ first_elements(mex)) & first_elements(mex + 1));
}

// Zero exactly if the moves have the wanted values. It falls step by step where the values jump.
int distance_from(ValueBits wanted, std::span<const Remainder> moves) {
  std::array<int, batch_values> nearest_move;
  nearest_move.fill(batch_values);
  int distance = 0;
  for (const Remainder& left : moves) {
    int nearest_value = batch_values;
    for (const int value : members(wanted)) {
      const int amiss = options_amiss(left, value);
      nearest_value = std::min(nearest_value, amiss);
      nearest_move[value] = std::min(nearest_move[value], amiss);
    }
    distance += nearest_value;
  }
  for (const int value : members(wanted)) distance += nearest_move[value];
  return distance;
}

class Climber {
 public:
  Climber(ValueBits wanted, const Symmetry& symmetry, Dice& dice)
      : wanted_(wanted), symmetry_(symmetry), dice_(dice), batch_(symmetry) {}

  // Solves a batch of neighbours of the present poset, and moves to the best, unless it is worse.
  void step(Findings& findings) {
    const std::size_t kept = pool_.size();
    for (std::size_t i = 0; i < tuning::new_orbits_a_step; ++i) offer_orbit(kept);
    if (pool_.empty()) return;
    for (int lane = 1; lane < batch_lanes; ++lane) vary(lane, kept);
    batch_.solve(pool_);
    findings.posets += batch_lanes - 1;

    int best_lane = 0;
    int best = distance_ + (dice_.one_in(tuning::steps_a_descent) ? dice_.between(1, 2) : 0);
    for (int lane = 1; lane < batch_lanes; ++lane) {
      const std::size_t orbits = std::ranges::count_if(
          pool_, [&](const PooledOrbit& orbit) { return orbit.copies[lane] > 0; });
      if (orbits == 0 || orbits > tuning::most_orbits_kept) continue;
      batch_.list_moves(lane, moves_);
      record(lane, findings);
      const int distance = distance_from(wanted_, moves_);
      if (distance <= best && differs(lane)) {
        best = distance;
        best_lane = lane;
      }
    }
    if (best_lane != 0) distance_ = best;
    for (PooledOrbit& orbit : pool_) orbit.copies.fill(std::uint8_t{orbit.copies[best_lane]});
    std::erase_if(pool_, [](const PooledOrbit& orbit) { return orbit.copies[0] == 0; });
  }

 private:
  // A new set, or a kept one with an element or two changed.
  void offer_orbit(std::size_t kept) {
    Mask set = 0;
    if (kept == 0 || dice_.one_in(3)) {
      set = symmetry_.random_set(dice_);
    } else {
      set = pool_[dice_.below(kept)].sets.front();
      for (int changes = dice_.between(1, 2); changes > 0; --changes) {
        set ^= bit(dice_.below(symmetry_.points()));
      }
    }
    const auto holds_it = [&](const PooledOrbit& orbit) {
      return symmetry_.orbit_number(orbit.sets.front()) == symmetry_.orbit_number(set);
    };
    if (set == first_elements(symmetry_.points()) || std::ranges::any_of(pool_, holds_it)) return;
    pool_.push_back({symmetry_.orbit(set)});
  }

  // Lane 0 stays the present poset.
  void vary(int lane, std::size_t kept) {
    if (kept > 0 && dice_.one_in(2)) pool_[dice_.below(kept)].copies[lane] = 0;
    for (int changes = dice_.between(1, 2); changes > 0; --changes) {
      std::uint8_t& copies = pool_[dice_.below(pool_.size())].copies[lane];
      copies = (copies + dice_.between(1, 2)) % 3;
    }
  }

  bool differs(int lane) const {
    return std::ranges::any_of(
        pool_, [&](const PooledOrbit& orbit) { return orbit.copies[lane] != orbit.copies[0]; });
  }

  void record(int lane, Findings& findings) const {
    Mask values = 0;
    for (const Remainder& left : moves_) values |= bit(left.value());
    if (values >= bit(batch_values)) return;
    if (values != wanted_ && size_of(values) > tuning::most_values_recorded) return;
    std::size_t size = symmetry_.points();
    for (const PooledOrbit& orbit : pool_) size += orbit.copies[lane] * orbit.sets.size();
    const auto [entry, is_new] = findings.smallest.try_emplace(values);
    if (is_new || size < entry->second.size()) entry->second = batch_.poset(lane);
  }

  ValueBits wanted_;
  const Symmetry& symmetry_;
  Dice& dice_;
  FamilyBatch batch_;
  std::vector<PooledOrbit> pool_;
  std::vector<Remainder> moves_;
  int distance_ = std::numeric_limits<int>::max() / 2;
};

}  // namespace

Findings climb(ValueBits wanted, const Symmetry& symmetry, int steps, Dice& dice,
               const std::function<bool()>& interrupted) {
  Findings findings;
  Climber climber(wanted, symmetry, dice);
  for (int step = 0; step < steps && !interrupted(); ++step) climber.step(findings);
  return findings;
}

}  // namespace pg
