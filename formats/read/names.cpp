#include "formats/read/names.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "formats/read/readers.hpp"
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
  std::string plain = plain_group(normalised(trim(name), false));
  if (real_number(plain) && !whole_number(plain)) return fmt::to_string(*real_number(plain));
  if (plain.ends_with('.')) plain.pop_back();
  if (plain.size() > 2 && plain.starts_with('\'') && plain.ends_with('\''))
    plain = plain.substr(1, plain.size() - 2);
  return is_wordy(plain) && first_characters(plain, 2) != plain ? normalised(plain, true) : plain;
}

}  // namespace

bool is_wordy(std::string_view name) {
  const auto matches = [](char c, char) { return is_word_byte(c) && !is_digit(c); };
  return std::search_n(name.begin(), name.end(), 3, 'a', matches) != name.end();
}

bool is_missing_value_mark(std::string_view text) {
  return is_listed(text, " NA N/A #N/A <NA> NaN nan None null NULL - ");
}

bool is_edge_data(std::string_view text) {
  return text == "{}" || text.starts_with("{'") || (contains(text, ".") && real_number(text));
}

std::string_view without_zero_fraction(std::string_view text) {
  const std::string_view whole = text.substr(0, text.size() - (text.ends_with(".0") ? 2 : 1));
  return text.substr(whole.size()).starts_with('.') && number_of_type<long>(whole) ? whole : text;
}

std::string without_numpy_types(std::string_view text) {
  static const Pattern scalar(R"(\bnp\.(?:(True|False)_|(?:u?int\d*|float\d*|str_))"
                              R"(\(('(?:[^'\\\n]|\\.)*+'|"[^"\n]*+"|[^()\n]*+)\)))");
  return scalar.replace_all(text, "$1$2");
}

std::string name_meant(const std::string& typed, const std::vector<std::string>& names) {
  static const Pattern padding(R"( +(?=[,)\]}])|(?<=[,(\[{]) +)");
  const auto plain = [](auto& name) {
    return padding.replace_all(normalised(trim(name), false), "");
  };
  if (std::ranges::count(names, typed) > 0 || std::ranges::count(names, plain(typed), plain) != 1)
    return typed;
  return *std::ranges::find(names, plain(typed), plain);
}

void refuse_marked_name(std::string_view name, Location place, const Message& more) {
  place.fail("{} may be a name or a comment; quote it, or add a blank after the mark{}",
             excerpt(name), more);
}

void refuse_structure(std::string_view name, Location place) {
  place.fail("{} is some notation, not a name; write a < b, or quote a name", excerpt(name));
}

void check_bare_name(std::string_view name, Location place) {
  if (name.starts_with('#') || name.starts_with('%') || name.starts_with("//"))
    refuse_marked_name(name, place);
  if (is_listed(name, " .. ... … ⋯ \\dots \\ldots \\cdots "))
    place.fail("{} stands for elements that are left out; write them all", excerpt(name));
  bool is_notation = std::ranges::count(name, '$') % 2 != 0 || is_one_of(name.back(), ":,;\\");
  static const Pattern piece(
      R"((\$\$|\*\*|“)[^$*”]+|.*&[lg]t|\{.*:.*\}|\d+( +\d+)+)");  // of markup or a row
  is_notation |= piece.matches(name);
  for (std::size_t i = 0; i < name.size() && !is_notation; ++i) {
    const std::size_t group = bracketed_length(name.substr(i));
    if (group == 0) is_notation = is_one_of(name[i], "()[]{}`\"");
    if (group == 0) continue;
    is_notation = std::ranges::any_of(split(name.substr(i, group), "([{"), has_relation_sign);
    i += group - 1;
  }
  if (is_notation) refuse_structure(name, place);
}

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
