// Cuts a linear extension of a game into chains.
#pragma once

#include <cstdint>
#include <vector>

#include "engine/search/prime_game.hpp"

namespace pg {

using ChainCover = std::vector<std::vector<Element>>;

// In a rectangle: along its short side, or along its long one.
enum class ChainShape : std::uint8_t { short_chains, long_chains };

// Empty if it meets an antichain so wide that the down-sets could not be numbered in 64 bits.
ChainCover cut_into_chains(const PrimeGame& game, ChainShape shape);

}  // namespace pg
