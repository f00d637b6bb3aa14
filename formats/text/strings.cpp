#include "formats/text/strings.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "formats/text/unicode.hpp"

namespace pg {
namespace {

constexpr std::array<std::string_view, 8> blanks = {" ",      "\t",     "\u00A0", "\u2009",
                                                    "\u200B", "\u202F", "\u3000", byte_order_mark};

constexpr bool is_visible_ascii(char c) { return c > ' ' && c <= '~'; }

template <class Number>
std::optional<Number> number_of_type(std::string_view text) {
  Number value = 0;
  const char* const last = text.data() + text.size();
  const auto [end, error] = std::from_chars(text.data(), last, value);
  if (error != std::errc() || end != last) return std::nullopt;
  return value;
}

// What a spreadsheet shows for a broken formula is a cell, though it starts like a comment.
constexpr std::array<std::string_view, 7> formula_errors = {"#N/A",   "#DIV/0!", "#REF!", "#VALUE!",
                                                            "#NAME?", "#NUM!",   "#NULL!"};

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
  return number_of_type<std::size_t>(text);
}

std::optional<double> real_number(std::string_view text) {
  if (text.empty() || is_letter(text.back())) return std::nullopt;  // "inf" and "nan" are words
  return number_of_type<double>(text);
}

bool is_blank_or_comment(std::string_view line) {
  line = trim_start(line);
  if (line.starts_with('#')) {
    return std::none_of(formula_errors.begin(), formula_errors.end(),
                        [&](std::string_view error) { return line.starts_with(error); });
  }
  constexpr std::size_t longest_fence = 20;  // digraph6 that starts with ``` is longer
  if (line.starts_with("```")) return line.size() <= longest_fence;
  if (line.find_first_not_of("-=|:+, \t") == line.npos &&
      (line.find("---") != line.npos || line.find("===") != line.npos))
    return true;
  return line.empty() || line.starts_with("//") || line.starts_with('%');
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

}  // namespace pg
