// The game solved straight from its definition, using no theorem: the twin of every fast solver.
#pragma once

#include "engine/poset/poset.hpp"
#include "engine/solve/solution.hpp"

namespace pg {

// Visits every down-set, so time and memory are exponential in the width.
Solution solve_plainly(const Poset& poset, Play play = Play::normal);

}  // namespace pg
