// Finds names that differ as text but may be meant for one element: "Root" and "root.", 2 and 2e0,
// {1,2} and {2, 1}, or an accent as one character and as two.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "formats/read/headings.hpp"
#include "formats/text/strings.hpp"
#include "formats/text/unicode.hpp"

namespace pg {
namespace {

// Blanks in brackets do not count, nor does the order in a set of plain members.
std::string plain_group(const std::string& name) {
  if (name.empty() || bracketed_length(name) != name.size()) return name;
  auto members = split(std::string_view(name).substr(1, name.size() - 2), ",; ");
  if (name[0] == '{' && name.find_first_of("([{", 1) == name.npos) std::ranges::sort(members);
  return fmt::format("{}{}{}", name.front(), fmt::join(members, ","), name.back());
}

// Case counts in symbols such as a and A, and leading zeros in words such as 01 and 1.
std::string plain_spelling(std::string_view name) {
  std::string plain = plain_group(normalised(name, false));
  if (real_number(plain) && !whole_number(plain)) return fmt::to_string(*real_number(plain));
  if (plain.ends_with('.')) plain.pop_back();
  if (plain.size() > 2 && plain.starts_with('\'') && plain.ends_with('\''))
    plain = plain.substr(1, plain.size() - 2);
  return is_wordy(plain) && first_characters(plain, 2) != plain ? normalised(plain, true) : plain;
}

}  // namespace

void warn_of_look_alikes(const NamedPoset& poset, Reading& reading, std::string_view source) {
  std::unordered_map<std::string, Element> element_of;
  for (Element e = 0; e < poset.names.size(); ++e) {
    const auto [same, is_new] = element_of.emplace(plain_spelling(poset.names[e]), e);
    if (is_new) continue;
    return reading.warn(source, excerpt(poset.names[same->second]) + " and " +
                                    excerpt(poset.names[e]) +
                                    " look alike, but are read as two elements");
  }
  for (Element e = 0; e < poset.names.size(); ++e) {
    // A subset named "1,2" is comparable with its members.
    const auto is_unrelated_element = [&](std::string_view member) {
      const auto found = element_of.find(plain_spelling(member));
      return found != element_of.end() && !poset.order.less(found->second, e) &&
             !poset.order.less(e, found->second);
    };
    const std::vector<std::string_view> members = split(poset.names[e], ",; {}[]");
    if (members.size() < 2 || !std::ranges::all_of(members, is_unrelated_element)) continue;
    return reading.warn(
        source, excerpt(poset.names[e]) + " looks like a list of elements, but is read as one");
  }
}

}  // namespace pg
