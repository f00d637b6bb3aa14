// Who wins a wide or symmetric game, by a depth-first search that leaves a position at its first
// lost option.
#pragma once

#include <optional>
#include <vector>

#include "engine/base/budget.hpp"
#include "engine/search/prime_game.hpp"

namespace pg {

// The open moves of the game that leave a lost position, ascending. It gives up once its threads
// have together spent `patience` seconds. Throws OverBudget.
std::optional<std::vector<Element>> search_winner(const PrimeGame& game, double patience,
                                                  Budget& budget);

}  // namespace pg
