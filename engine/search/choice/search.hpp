// Chooses a search for a prime factor, or a whole poset in misère play, and runs it.
#pragma once

#include "engine/base/budget.hpp"
#include "engine/search/prime_game.hpp"

namespace pg {

// Throws OverBudget.
SearchResult search_prime(const PrimeGame& game, Strategy strategy, Budget& budget);

}  // namespace pg
