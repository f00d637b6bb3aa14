// Writes a user's order compressing map with its quotient and values, as text and as JSON.
#pragma once

#include <span>
#include <string>

#include "theory/factor_map.hpp"

namespace pg {

std::string map_text(const NamedPoset& poset, const FactorMap& map, const SolvedMap& solved);
// One line, with its '\n'.
std::string map_json(const NamedPoset& poset, const FactorMap& map, const SolvedMap& solved,
                     std::span<const std::string> warnings = {});

}  // namespace pg
