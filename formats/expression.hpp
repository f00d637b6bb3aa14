// Game expressions such as `chomp(3,4) + nim(1,2) : antichain(2)`; docs/solver.md lists them.
#pragma once

#include <string_view>

#include "engine/poset/poset.hpp"

namespace pg {

// The parser recurses; this many levels take about 1 MB of a thread's stack.
inline constexpr int max_expression_depth = 256;

// Throws InputError with a message that starts with `place` and the column, counted from 1.
NamedPoset parse_expression(std::string_view text, std::string_view place = "expression");

}  // namespace pg
