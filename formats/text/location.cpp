#include "formats/text/location.hpp"

#include "engine/base/errors.hpp"
#include "formats/text/unicode.hpp"

namespace pg {

Message worded(std::string_view pattern, std::initializer_list<Filling> fillings) {
  Message message;
  for (const Filling& filling : fillings) {
    const std::size_t gap = pattern.find("{}");
    message += pattern.substr(0, gap) + filling;
    pattern.remove_prefix(gap + 2);
  }
  return message + pattern;
}

void Location::fail(const Message& message) const {
  if (source.empty()) throw InputError(message);
  if (line == 0) throw InputError(worded("{}: {}", {source, message}));
  throw InputError(worded("{}:{}: {}", {source, line, message}));
}

std::string excerpt(std::string_view text) {
  const std::string_view start = first_characters(text, 40);
  return '\'' + std::string(start) + (start.size() < text.size() ? "...'" : "'");
}

}  // namespace pg
