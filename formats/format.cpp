#include "formats/format.hpp"

#include <algorithm>

#include "formats/text/location.hpp"
#include "formats/text/strings.hpp"

namespace pg {

// In the order of Format.
constexpr std::string_view all_names =
    "digraph6, relations, csv, tsv, matrix, dict, pairs, findstat, node-link, upper-covers, "
    "lower-covers, dot, graphml, mckay";
const std::vector<std::string_view> format_list = split(all_names, ", ");

std::string_view name_of(Format format) { return format_list[static_cast<int>(format)]; }

Format format_named(std::string_view option, std::string_view name) {
  const auto found = std::ranges::find(format_list, lower_case(name));
  if (found != format_list.end()) return static_cast<Format>(found - format_list.begin());
  Location{option}.fail("{} is not a format; use one of {}", excerpt(name), all_names);
}

std::string format_names() { return std::string(all_names); }

Message suggest(Format format) { return suggest(Setting::format, name_of(format)); }
Message suggest(Setting setting, std::size_t n) { return suggest(setting, std::to_string(n)); }
Message suggest_graph(std::string_view graph6) {
  return suggest(Setting::expression, "graph(\"" + std::string(graph6) + "\")");
}

}  // namespace pg
