// A line of a user's file, for messages.
#pragma once

#include <cstddef>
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
};

// The start of a piece of input in single quotes, short enough for a message.
std::string excerpt(std::string_view text);

}  // namespace pg
