// Reads a whole number that a user typed.
#pragma once

#include <fmt/format.h>

#include <charconv>
#include <cstdint>
#include <string_view>

#include "engine/base/errors.hpp"

namespace pg {

// Throws InputError, naming `what`, unless the text is a whole number in the range.
inline std::int64_t parse_integer(std::string_view what, std::string_view text, std::int64_t least,
                                  std::int64_t most) {
  std::int64_t value = 0;
  const char* const last = text.data() + text.size();
  const auto [end, error] = std::from_chars(text.data(), last, value);
  if (error != std::errc() || end != last || value < least || value > most) {
    throw InputError(
        fmt::format("{}: '{}' is not a whole number from {} to {}", what, text, least, most));
  }
  return value;
}

}  // namespace pg
