#include "engine/base/location.hpp"

#include "engine/base/errors.hpp"

namespace pg {

void Location::fail(const Message& message) const {
  if (source.empty()) throw InputError(message);
  if (line == 0) throw InputError(worded("{}: {}", {source, message}));
  throw InputError(worded("{}:{}: {}", {source, line, message}));
}

std::string_view first_characters(std::string_view text, std::size_t count) {
  for (std::size_t i = 0; i < text.size(); ++i) {
    if ((text[i] & 0xC0) != 0x80 && count-- == 0) return text.substr(0, i);
  }
  return text;
}

std::string excerpt(std::string_view text) {
  const std::string_view start = first_characters(text, excerpt_characters);
  return '\'' + std::string(start) + (start.size() < text.size() ? "...'" : "'");
}

}  // namespace pg
