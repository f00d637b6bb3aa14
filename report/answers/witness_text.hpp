// Writes constructed witnesses as JSON, and as the rows of results/witnesses.csv.
#pragma once

#include <string>
#include <string_view>

#include "theory/construct/known_witnesses.hpp"

namespace pg {

// Each is one line, with its '\n'.
std::string witness_json(const Witness& witness);
inline constexpr std::string_view witness_table_header = "option_set,elements,least,expression\n";
std::string witness_row(const Witness& witness);

}  // namespace pg
