// Finds the element that a user means by a typed name.
#pragma once

#include <string>
#include <vector>

namespace pg {

// `typed`, unless it is none of the names, and differs from just one only in the blanks around
// brackets and commas or in how its letters are encoded: "(1,2)" for "(1, 2)".
std::string name_meant(const std::string& typed, const std::vector<std::string>& names);

}  // namespace pg
