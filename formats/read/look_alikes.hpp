// Finds names that differ as text but may be meant for one element: "Root" and "root.", 2 and
// 2e0, or an accent as one character and as two. They stay different, so the user should know.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace posetgame {

// A sentence on the first such pair.
std::optional<std::string> look_alike_warning(const std::vector<std::string>& names);

}  // namespace posetgame
