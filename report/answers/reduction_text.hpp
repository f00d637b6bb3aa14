// Writes a reduction as a proof for people, and as JSON.
#pragma once

#include <span>
#include <string>

#include "theory/reduce/reduction.hpp"

namespace pg {

std::string reduction_text(const Reduction& reduction);
// One line, with its '\n'.
std::string reduction_json(const Reduction& reduction, std::span<const std::string> warnings = {});

}  // namespace pg
