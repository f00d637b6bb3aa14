// Reads a whole number that a user typed.
#pragma once

#include <cstdint>

#include "formats/text/location.hpp"
#include "formats/text/strings.hpp"

namespace pg {

// Throws InputError, naming `what`, unless the text is a whole number in the range.
inline std::int64_t parse_integer(std::string_view what, std::string_view text, std::int64_t least,
                                  std::int64_t most) {
  const auto value = number_of_type<std::int64_t>(text);
  if (value && *value >= least && *value <= most) return *value;
  Location{what}.fail("'{}' is not a whole number from {} to {}", text, least, most);
}

}  // namespace pg
