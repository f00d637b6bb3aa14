// Chooses a search for a prime factor from its structure, and runs it.
#pragma once

#include "engine/base/budget.hpp"
#include "engine/search/prime_game.hpp"

namespace pg {

// The game has at least this many connected positions, no two isomorphic: more than the budget
// holds.
struct TooManyPositions : OverBudget {
  explicit TooManyPositions(double count) : least(count) {}
  double least;
};

// Throws OverBudget.
SearchResult search_prime(const PrimeGame& game, Strategy strategy, Budget& budget);

}  // namespace pg
