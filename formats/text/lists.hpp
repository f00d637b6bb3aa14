// Settings that take a list, such as "height,width".
#pragma once

#include <string_view>
#include <vector>

namespace pg {

// The items between the commas, trimmed. Empty ones stay, so that the caller can refuse them.
std::vector<std::string_view> comma_items(std::string_view list);

}  // namespace pg
