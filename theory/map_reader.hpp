// Reads a map onto factors: a table with an element and the name of its factor in each row.
#pragma once

#include <string>
#include <vector>

#include "theory/factor_map.hpp"

namespace pg {

// The factors come in the order in which the file first names them. Throws InputError unless it has
// each of `names` once, and no other element.
FactorMap read_factor_map(const std::string& path, const std::vector<std::string>& names);

}  // namespace pg
