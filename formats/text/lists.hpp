// Settings that take a list, such as "height,width".
#pragma once

#include "formats/text/strings.hpp"

namespace pg {

// The items between the commas, trimmed. Empty ones stay, so that the caller can refuse them.
inline std::vector<std::string_view> comma_items(std::string_view list) {
  std::vector<std::string_view> items;
  for (;;) {
    const std::size_t comma = list.find(',');
    items.push_back(trim(list.substr(0, comma)));
    if (comma == std::string_view::npos) return items;
    list.remove_prefix(comma + 1);
  }
}

}  // namespace pg
