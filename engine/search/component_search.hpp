// Solves only connected down-sets: a position's value is the xor of its components' values.
// In misère play that fails, and the same search takes every down-set whole.
#pragma once

#include <optional>

#include "engine/base/budget.hpp"
#include "engine/search/prime_game.hpp"

namespace pg {

// With Strategy::symmetry, isomorphic components are solved once and mirror images cancel; with
// Strategy::components each is solved on its own. Strategy::automatic uses canonical forms wherever
// it finds that they pay. Mirror images never cancel in misère play.
// It gives up after `patience` seconds' worth of work, roughly counted. Throws OverBudget.
std::optional<SearchResult> search_components(const PrimeGame& game, Strategy strategy,
                                              double patience, Budget& budget);

}  // namespace pg
