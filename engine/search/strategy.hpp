// The ways of searching a prime factor.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace pg {

enum class Strategy : std::uint8_t {
  automatic,
  table,       // every down-set, in a dense table
  components,  // connected down-sets only
  symmetry,    // connected down-sets up to isomorphism
};

inline constexpr std::array<std::string_view, 4> strategy_names = {"automatic", "table",
                                                                   "components", "symmetry"};

constexpr std::string_view name_of(Strategy strategy) {
  return strategy_names[static_cast<std::size_t>(strategy)];
}

}  // namespace pg
