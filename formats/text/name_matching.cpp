#include "formats/text/name_matching.hpp"

#include <algorithm>

#include "formats/text/strings.hpp"
#include "formats/text/unicode.hpp"

namespace pg {
namespace {

std::string without_padding(std::string_view name) {
  std::string plain;
  for (const char c : normalised(trim(name), false)) {
    while (is_one_of(c, ",)]}") && plain.ends_with(' ')) plain.pop_back();
    if (c != ' ' || plain.empty() || !is_one_of(plain.back(), ",([{")) plain += c;
  }
  return plain;
}

}  // namespace

std::string name_meant(const std::string& typed, const std::vector<std::string>& names) {
  if (std::ranges::count(names, typed) > 0) return typed;
  const std::string plain = without_padding(typed);
  if (std::ranges::count(names, plain, without_padding) != 1) return typed;
  return *std::ranges::find(names, plain, without_padding);
}

}  // namespace pg
