#include "formats/format.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "formats/text/location.hpp"
#include "formats/text/strings.hpp"

namespace pg {
namespace {

constexpr std::array<std::string_view, 13> names_by_format = {
    "digraph6", "relations", "csv",          "tsv",          "matrix", "dict",   "pairs",
    "findstat", "node-link", "upper-covers", "lower-covers", "dot",    "graphml"};
static_assert(names_by_format.size() == static_cast<std::size_t>(Format::graphml) + 1);

}  // namespace

std::string_view name_of(Format format) { return names_by_format[static_cast<int>(format)]; }

Format format_named(std::string_view option, std::string_view name) {
  const auto* const found =
      std::find(names_by_format.begin(), names_by_format.end(), lower_case(name));
  if (found == names_by_format.end()) {
    Location{option}.fail(
        fmt::format("{} is not a format; use one of {}", excerpt(name), format_names()));
  }
  return static_cast<Format>(found - names_by_format.begin());
}

std::string format_names() { return fmt::format("{}", fmt::join(names_by_format, ", ")); }

Message suggest(Format format) { return suggest(Setting::format, name_of(format)); }

}  // namespace pg
