#include "formats/text/location.hpp"

#include "engine/base/errors.hpp"
#include "formats/text/unicode.hpp"

namespace pg {

void Location::fail(const Message& message) const {
  if (source.empty()) throw InputError(message);
  if (line == 0) throw InputError(worded("{}: {}", {source, message}));
  throw InputError(worded("{}:{}: {}", {source, line, message}));
}

std::string excerpt(std::string_view text) {
  const std::string_view start = first_characters(text, excerpt_characters);
  return '\'' + std::string(start) + (start.size() < text.size() ? "...'" : "'");
}

}  // namespace pg
