// Chooses a search for a prime factor, or a whole poset in misère play, and runs it.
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

// The table was demanded, but the down-sets are too many or their diagram is too large.
struct NoTable : OverBudget {};

// Throws OverBudget.
SearchResult search_prime(const PrimeGame& game, Strategy strategy, Budget& budget);

}  // namespace pg
