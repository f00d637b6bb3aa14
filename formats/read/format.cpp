#include "formats/read/format.hpp"

#include <algorithm>

#include "engine/base/location.hpp"
#include "formats/text/strings.hpp"

namespace pg {

// In the order of Format.
constexpr std::string_view all_names =
    "digraph6, relations, csv, tsv, matrix, dict, pairs, findstat, node-link, upper-covers, "
    "lower-covers, dot, graphml, mckay, graph6";
const std::vector<std::string_view> format_list = split(all_names, ", ");

std::string_view name_of(Format format) { return format_list[static_cast<int>(format)]; }

Format format_named(std::string_view option, std::string_view name) {
  const auto found = std::ranges::find(format_list, lower_case(name));
  if (found != format_list.end()) return static_cast<Format>(found - format_list.begin());
  Location{option}.fail("{} is not a format; use one of {}", excerpt(name), all_names);
}

std::string format_names(Format last) { return {all_names.begin(), name_of(last).end()}; }

Message suggest(Format format) { return suggest(Setting::format, name_of(format)); }

}  // namespace pg
