// Settings that take a list, such as "height,width".
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace pg {

// The items between the commas, trimmed. Empty ones stay, so that the caller can refuse them.
std::vector<std::string_view> comma_items(std::string_view list);

// The items of all the lists. Throws InputError for one that is not allowed, or is given twice.
std::vector<std::string> chosen_names(std::string_view where, std::span<const std::string> lists,
                                      std::span<const std::string_view> allowed);

}  // namespace pg
