// The colours of a Hasse diagram, as RRGGBB.
#pragma once

#include <array>
#include <string_view>

namespace pg {

// They repeat.
inline constexpr std::array<std::string_view, 10> factor_colours = {
    "a6cee3", "fdd49e", "b2df8a", "d9c2e9", "fff3a3",
    "9fe0d3", "f8c8dc", "d8c3a5", "c3ccf5", "d9d9d9"};
inline constexpr std::string_view value_colour = "1d4e89";
inline constexpr std::string_view winning_colour = "c1121f";

}  // namespace pg
