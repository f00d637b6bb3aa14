// Game expressions such as `chomp(3,4) + nim(1,2) : antichain(2)`; docs/solver.md lists them.
#pragma once

#include <string_view>

#include "engine/poset/poset.hpp"
#include "formats/text/location.hpp"

namespace pg {

// The parser recurses; this many levels take about 1 MB of a thread's stack.
inline constexpr std::size_t max_expression_depth = 256;

// Throws InputError with a message that starts with `place` and the column, counted from 1.
// `warnings` gets those of the files that it reads.
NamedPoset parse_expression(std::string_view text, std::string_view place = "expression",
                            std::vector<Message>* warnings = nullptr);
// For text that was given as a file, or in one.
bool is_expression(std::string_view text);
[[noreturn]] void refuse_expression(std::string_view text, Location place);

}  // namespace pg
