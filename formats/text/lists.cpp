#include "formats/text/lists.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "engine/base/errors.hpp"
#include "formats/text/location.hpp"
#include "formats/text/strings.hpp"

namespace pg {

std::vector<std::string_view> comma_items(std::string_view list) {
  std::vector<std::string_view> items;
  for (;;) {
    const std::size_t comma = list.find(',');
    items.push_back(trim(list.substr(0, comma)));
    if (comma == std::string_view::npos) return items;
    list.remove_prefix(comma + 1);
  }
}

std::vector<std::string> chosen_names(std::string_view where, std::span<const std::string> lists,
                                      std::span<const std::string_view> allowed) {
  std::vector<std::string> names;
  for (const std::string& list : lists) {
    for (const std::string_view name : comma_items(list)) {
      if (std::ranges::count(allowed, name) == 0) {
        throw InputError(
            fmt::format("{}: {} is not one of {}", where, excerpt(name), fmt::join(allowed, ", ")));
      }
      if (std::ranges::count(names, name) > 0) {
        throw InputError(fmt::format("{}: {} is given twice", where, excerpt(name)));
      }
      names.emplace_back(name);
    }
  }
  return names;
}

}  // namespace pg
