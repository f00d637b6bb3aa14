#include "formats/read/look_alikes.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <unordered_map>

#include "formats/read/headings.hpp"
#include "formats/text/strings.hpp"
#include "formats/text/unicode.hpp"

namespace pg {
namespace {

constexpr bool is_combining_accent(char32_t c) { return c >= 0x300 && c < 0x370; }
constexpr bool is_accented_latin(char32_t c) {
  return (c >= 0xC0 && c < 0x250) || (c >= 0x1E00 && c < 0x1F00);
}
constexpr bool is_full_width(char32_t c) { return c > 0xFF00 && c < 0xFF5F; }

// The pieces between commas, semicolons and blanks.
std::vector<std::string_view> members_of(std::string_view list) {
  std::vector<std::string_view> members;
  while (!list.empty()) {
    const std::string_view member = list.substr(0, list.find_first_of(",; "));
    if (!member.empty()) members.push_back(member);
    list.remove_prefix(std::min(member.size() + 1, list.size()));
  }
  return members;
}

// Blanks in brackets do not count, nor does the order in a set of plain members.
std::string plain_group(std::string_view group) {
  std::vector<std::string_view> members = members_of(group.substr(1, group.size() - 2));
  if (group.front() == '{' && group.find_first_of("([{", 1) == group.npos)
    std::sort(members.begin(), members.end());
  return fmt::format("{}{}{}", group.front(), fmt::join(members, ","), group.back());
}

// Case counts in symbols such as a and A, and leading zeros in words such as 01 and 1.
std::string plain_spelling(std::string_view name) {
  std::string plain;
  for (const char32_t c : code_points_of(name))
    append_utf8(plain, is_full_width(c) ? c - 0xFF00 + ' ' : c);
  if (const auto number = real_number(plain); number && !whole_number(plain))
    return fmt::format("{}", *number);
  if (!plain.empty() && bracketed_length(plain) == plain.size()) return plain_group(plain);
  if (plain.ends_with('.')) plain.pop_back();
  if (plain.size() > 2 && plain.starts_with('\'') && plain.ends_with('\''))
    plain = plain.substr(1, plain.size() - 2);
  return is_wordy(plain) ? lower_case(plain) : plain;
}

struct Outline {
  std::u32string text;  // with a zero for each accented letter
  bool has_combining_accent = false;
};

Outline outline_of(std::string_view name) {
  Outline outline;
  for (const char32_t c : code_points_of(name)) {
    if (is_combining_accent(c) && !outline.text.empty()) {
      outline.text.back() = 0;
      outline.has_combining_accent = true;
    } else {
      outline.text += is_accented_latin(c) ? 0 : c;
    }
  }
  return outline;
}

}  // namespace

std::optional<std::string> look_alike_warning(const std::vector<std::string>& names) {
  const auto warning = [](std::string_view a, std::string_view b) {
    return fmt::format("{} and {} look alike, but are read as two elements", excerpt(a),
                       excerpt(b));
  };
  std::unordered_map<std::string, std::string_view> by_spelling;
  std::array<std::unordered_map<std::u32string, std::string_view>, 2>
      by_outline;  // composed or not
  for (const std::string& name : names) {
    const auto [same, is_new] = by_spelling.emplace(plain_spelling(name), name);
    if (!is_new) return warning(same->second, name);
    const Outline outline = outline_of(name);
    const auto& others = by_outline[outline.has_combining_accent ? 0 : 1];
    if (const auto other = others.find(outline.text); other != others.end())
      return warning(other->second, name);
    by_outline[outline.has_combining_accent ? 1 : 0].emplace(outline.text, name);
  }
  return std::nullopt;
}

std::optional<std::string> list_as_name_warning(const NamedPoset& poset) {
  std::unordered_map<std::string_view, Element> element_of;
  for (Element e = 0; e < poset.names.size(); ++e) element_of.emplace(poset.names[e], e);
  for (Element e = 0; e < poset.names.size(); ++e) {
    // A subset named "1,2" is comparable with its members.
    const auto is_unrelated_element = [&](std::string_view member) {
      const auto found = element_of.find(member);
      return found != element_of.end() && !poset.order.less(found->second, e) &&
             !poset.order.less(e, found->second);
    };
    const std::vector<std::string_view> members = members_of(poset.names[e]);
    if (members.size() > 1 && std::all_of(members.begin(), members.end(), is_unrelated_element))
      return excerpt(poset.names[e]) + " looks like a list of elements, but is read as one";
  }
  return std::nullopt;
}

}  // namespace pg
