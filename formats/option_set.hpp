// Reads an option value set in any of its spellings: {0 1 3}, [0,1,3] and 0,1,3.
#pragma once

#include <string_view>

#include "engine/poset/nimber_set.hpp"

namespace pg {

// The values may come in any order; {} and [] are the empty set. Throws an InputError that starts
// with `where`: an option's name, or a file and line.
NimberSet parse_option_set(std::string_view where, std::string_view text);

}  // namespace pg
