// The game solved straight from its definition, using no theorem: the twin of every fast solver.
#pragma once

#include <cstdint>

#include "engine/poset/poset.hpp"
#include "engine/poset/small_poset.hpp"
#include "engine/solve/solution.hpp"

namespace pg {

// Visits every down-set, so time and memory are exponential in the width.
Solution solve_plainly(const Poset& poset);

// The value that each move leaves.
std::array<std::uint8_t, max_small_size> plain_move_values(const SmallPoset& poset);

// P* as a bit mask: the value v is bit v. No value above 15 is an option of 16 elements.
using OptionMask = std::uint16_t;
OptionMask plain_option_mask(const SmallPoset& poset);

}  // namespace pg
