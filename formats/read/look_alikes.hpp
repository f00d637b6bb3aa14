// Finds names that differ as text but may be meant for one element: "Root" and "root.", 2 and
// 2e0, {1,2} and {2, 1}, or an accent as one character and as two. They stay different, so the user
// should know.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/poset/poset.hpp"

namespace pg {

// A sentence on the first such pair.
std::optional<std::string> look_alike_warning(const std::vector<std::string>& names);
// A sentence on the first name such as "b,c" that lists other elements, as a cell of covers would.
std::optional<std::string> list_as_name_warning(const NamedPoset& poset);

}  // namespace pg
