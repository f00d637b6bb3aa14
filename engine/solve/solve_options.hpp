// How a game is to be solved. No option but `play` changes an answer.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "engine/solve/play_convention.hpp"

namespace pg {

// The ways of searching a prime factor.
enum class Strategy : std::uint8_t {
  automatic,
  table,       // every down-set, in a dense table
  components,  // connected down-sets only
  symmetry,    // connected down-sets up to isomorphism
};

inline constexpr std::array<std::string_view, 4> strategy_names = {"automatic", "table",
                                                                   "components", "symmetry"};
std::string_view name_of(Strategy strategy);

struct SolveOptions {
  // Bytes for tables and working copies; 0 is most of what the machine or cgroup has.
  std::uint64_t memory = 0;
  Strategy strategy = Strategy::automatic;
  Play play = Play::normal;
};

}  // namespace pg
