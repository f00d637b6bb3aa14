#include "formats/text/location.hpp"

#include <fmt/format.h>

#include "engine/base/errors.hpp"
#include "formats/text/unicode.hpp"

namespace pg {

void Location::fail(const Message& message) const {
  if (source.empty()) throw InputError(message);
  if (line == 0) throw InputError(fmt::format("{}: ", source) + message);
  throw InputError(fmt::format("{}:{}: ", source, line) + message);
}

std::string excerpt(std::string_view text) {
  const std::string_view start = first_characters(text, 40);
  return fmt::format("'{}{}'", start, start.size() < text.size() ? "..." : "");
}

}  // namespace pg
