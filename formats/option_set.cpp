#include "formats/option_set.hpp"

#include <algorithm>
#include <charconv>
#include <string>

#include "engine/base/errors.hpp"
#include "engine/poset/poset.hpp"

namespace pg {

NimberSet parse_option_set(std::string_view where, std::string_view text) {
  const auto refusal = [&] {
    constexpr std::size_t shown = 60;
    return InputError(std::string(where) + ": '" + std::string(text.substr(0, shown)) +
                      (text.size() > shown ? "..." : "") +
                      "' is not an option set; write values from 0 to " +
                      std::to_string(max_elements - 1) + " as {0 1 3} or 0,1,3");
  };
  std::string_view rest = text;
  const auto trim = [&] {
    rest.remove_prefix(std::min(rest.find_first_not_of(" \t"), rest.size()));
    rest.remove_suffix(rest.size() - (rest.find_last_not_of(" \t") + 1));
  };

  trim();
  if (rest.empty()) throw refusal();
  if ((rest.front() == '{' && rest.back() == '}') || (rest.front() == '[' && rest.back() == ']')) {
    rest = rest.substr(1, rest.size() - 2);
    trim();
  }
  NimberSet set;
  while (!rest.empty()) {
    if (!set.empty() && rest.front() == ',') {
      rest.remove_prefix(1);
      trim();
    }
    Nimber value = 0;
    const auto [end, error] = std::from_chars(rest.data(), rest.data() + rest.size(), value);
    if (error != std::errc() || value >= max_elements) throw refusal();
    set.insert(value);
    rest.remove_prefix(end - rest.data());
    trim();
  }
  return set;
}

}  // namespace pg
