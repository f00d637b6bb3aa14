// How a game is to be solved. No option but `play` changes an answer.
#pragma once

#include <cstdint>

#include "engine/poset/play_convention.hpp"
#include "engine/search/strategy.hpp"

namespace pg {

struct SolveOptions {
  // Bytes for tables and working copies; 0 is most of what the machine or cgroup has.
  std::uint64_t memory = 0;
  Strategy strategy = Strategy::automatic;
  Play play = Play::normal;
};

}  // namespace pg
