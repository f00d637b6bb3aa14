// Chooses a search for the winning moves of a game, and runs it.
#pragma once

#include <vector>

#include "engine/base/budget.hpp"
#include "engine/search/prime_game.hpp"

namespace pg {

// The open moves that leave a lost position, ascending. Throws OverBudget.
std::vector<Element> search_outcome(const PrimeGame& game, Strategy strategy, Budget& budget);

}  // namespace pg
