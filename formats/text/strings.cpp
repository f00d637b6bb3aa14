#include "formats/text/strings.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "formats/text/unicode.hpp"

namespace posetgame {
namespace {

constexpr std::array<std::string_view, 8> blanks = {" ",      "\t",     "\u00A0", "\u2009",
                                                    "\u200B", "\u202F", "\u3000", byte_order_mark};

constexpr bool is_visible_ascii(char c) { return c > ' ' && c <= '~'; }

}  // namespace

std::string_view trim_start(std::string_view text) {
  const auto take = [&](std::string_view blank) { return take_prefix(text, blank); };
  while (!text.empty() && !is_visible_ascii(text.front())) {
    if (std::none_of(blanks.begin(), blanks.end(), take)) break;
  }
  return text;
}

std::string_view trim(std::string_view text) {
  text = trim_start(text);
  while (!text.empty() && !is_visible_ascii(text.back())) {
    const auto* const blank = std::find_if(blanks.begin(), blanks.end(),
                                           [&](std::string_view b) { return text.ends_with(b); });
    if (blank == blanks.end()) break;
    text.remove_suffix(blank->size());
  }
  return text;
}

std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(line.size() + 1, text.size()));
  return line;
}

bool take_prefix(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

std::string lower_case(std::string_view text) {
  std::string result(text);
  for (char& c : result) {
    if (is_letter(c)) c |= 'a' ^ 'A';
  }
  return result;
}

std::optional<std::size_t> whole_number(std::string_view text) {
  std::size_t value = 0;
  const char* const last = text.data() + text.size();
  const auto [end, error] = std::from_chars(text.data(), last, value);
  if (error != std::errc() || end != last) return std::nullopt;
  return value;
}

bool is_blank_or_comment(std::string_view line) {
  line = trim_start(line);
  return line.empty() || line.front() == '#' || line.starts_with("//") || line.starts_with("% ");
}

std::size_t bracketed_length(std::string_view text) {
  // A bound, so that a line of brackets that never close takes linear time.
  constexpr std::size_t longest_group = 1000;
  std::size_t depth = 0;
  for (std::size_t i = 0; i < std::min(text.size(), longest_group) && text[i] != '\n'; ++i) {
    if (is_one_of(text[i], "([{")) ++depth;
    if (depth == 0) break;
    if (is_one_of(text[i], ")]}") && --depth == 0) return i + 1;
  }
  return 0;
}

}  // namespace posetgame
