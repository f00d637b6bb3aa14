// A line of a user's file, and messages about it.
#pragma once

#include <concepts>
#include <initializer_list>
#include <string>
#include <string_view>

#include "engine/base/message.hpp"

namespace pg {

// What fills a "{}" in a message: text, a number or a remedy.
struct Filling : Message {
  using Message::Message;
  Filling(const Message& message) : Message(message) {}
  Filling(std::integral auto number) : Message(std::to_string(number)) {}
};
Message worded(std::string_view pattern, std::initializer_list<Filling> fillings);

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

// The start of a piece of input in single quotes, short enough for a message.
std::string excerpt(std::string_view text);

}  // namespace pg
