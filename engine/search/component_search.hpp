// Solves only connected down-sets: a position's value is the xor of its components' values.
#pragma once

#include "engine/search/budget.hpp"
#include "engine/search/prime_game.hpp"

namespace posetgame {

// With Strategy::symmetry, isomorphic components are solved once, and with Strategy::components
// each on its own. Strategy::automatic uses canonical forms wherever it finds that they pay.
// Throws OverBudget.
SearchResult search_components(const PrimeGame& game, Strategy strategy, Budget& budget);

}  // namespace posetgame
