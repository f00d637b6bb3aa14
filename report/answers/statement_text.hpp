// Writes the verdicts of `verify`, as text and as JSON. Posets are digraph6 Hasse diagrams.
#pragma once

#include <string>
#include <string_view>

#include "theory/verify/statements.hpp"

namespace pg {

// One line, and then the counterexample on indented lines. The name is padded to `name_width`.
std::string verdict_text(std::string_view name, std::size_t name_width,
                         const verify::StatementVerdict& verdict);

// One object on one line.
std::string verdict_json(std::string_view name, int up_to, const verify::StatementVerdict& verdict);

}  // namespace pg
