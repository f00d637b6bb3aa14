// Solves only connected down-sets: a position's value is the xor of its components' values.
#pragma once

#include <optional>

#include "engine/base/budget.hpp"
#include "engine/search/prime_game.hpp"

namespace pg {

// With Strategy::symmetry, isomorphic components are solved once and mirror images cancel; with
// Strategy::components each is solved on its own. Strategy::automatic uses canonical forms wherever
// it finds that they pay. A `trial` gives up after about a second of work. Throws OverBudget.
std::optional<SearchResult> search_components(const PrimeGame& game, Strategy strategy, bool trial,
                                              Budget& budget);

}  // namespace pg
