// Reads a whole number that a user typed.
#pragma once

#include <cstdint>
#include <string>
#include <utility>

#include "engine/base/location.hpp"
#include "formats/text/strings.hpp"

namespace pg {

// Throws InputError, naming `what`, unless the text is a whole number in the range.
inline std::int64_t parse_integer(std::string_view what, std::string_view text, std::int64_t least,
                                  std::int64_t most) {
  const auto value = number_of_type<std::int64_t>(text);
  if (value && *value >= least && *value <= most) return *value;
  Location{what}.fail("'{}' is not a whole number from {} to {}", text, least, most);
}

// The ends of "A..B", or N twice.
inline std::pair<std::int64_t, std::int64_t> parse_integer_range(const std::string& what,
                                                                 std::string_view text,
                                                                 std::int64_t least,
                                                                 std::int64_t most) {
  const std::size_t dots = text.find("..");
  if (dots == std::string_view::npos) {
    const std::int64_t only = parse_integer(what, text, least, most);
    return {only, only};
  }
  const std::int64_t first = parse_integer(what + " A..B: A", text.substr(0, dots), least, most);
  return {first, parse_integer(what + " A..B: B", text.substr(dots + 2), first, most)};
}

}  // namespace pg
