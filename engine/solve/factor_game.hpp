// The game that is searched in place of factors that are ordered as a quotient (Theorems 2 and 4),
// after Conjecture 1 has taken out the low bits that it can.
#pragma once

#include <functional>
#include <vector>

#include "engine/base/budget.hpp"
#include "engine/search/prime_game.hpp"

namespace pg {

// Copies of a game's relation that exist at one time while its search is set up.
inline constexpr int matrices_for_search = 8;

// If every set is {0, ..., m - 1} with m a multiple of 2^k, the factors act as chains of m / 2^k
// times a chain of 2^k. Returns the largest such power.
Nimber common_power_of_two(const std::vector<NimberSet>& option_sets);

class FactorGame {
 public:
  // `quotient()` is called once there is room for it. Throws OverBudget.
  FactorGame(const std::function<Poset()>& quotient, std::vector<NimberSet> option_sets,
             Budget& budget);

  const PrimeGame& game() const { return game_; }
  Nimber scale() const { return scale_; }

  // A move that leaves `value` in a factor leaves, in the whole, scale() times the value of this
  // move of the game, plus value % scale().
  Element move_for(std::size_t factor, Nimber value) const {
    return game_.bottom[factor] + value / scale_;
  }

 private:
  Nimber scale_;
  Reservation memory_;
  PrimeGame game_;
};

}  // namespace pg
