// A line of a user's file, and messages about it.
#pragma once

#include <string>
#include <string_view>

#include "engine/base/message.hpp"

namespace pg {

struct Location {
  std::string_view source;  // a path, "stdin", or empty
  std::size_t line = 0;     // from 1; 0 stands for the whole source

  Location at(std::size_t other_line) const { return {source, other_line}; }
  // Throws InputError: "source:line: message".
  [[noreturn]] void fail(const Message& message) const;
  template <class... More>
  [[noreturn]] void fail(std::string_view pattern, const Filling& first,
                         const More&... more) const {
    fail(worded(pattern, {first, more...}));
  }
};

// At most `count` characters of UTF-8, never cut inside one.
std::string_view first_characters(std::string_view text, std::size_t count);
inline constexpr std::size_t excerpt_characters = 40;
// The start of a piece of input in single quotes, short enough for a message.
std::string excerpt(std::string_view text);

}  // namespace pg
