// Small operations on UTF-8 text that the readers share.
#pragma once

#include <charconv>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/text/limits.hpp"

namespace pg {

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_capital(char c) { return c >= 'A' && c <= 'Z'; }
constexpr bool is_letter(char c) { return (c >= 'a' && c <= 'z') || is_capital(c); }
// Other scripts count as letters.
constexpr bool is_word_byte(char c) { return is_letter(c) || is_digit(c) || (c & 0x80) != 0; }
constexpr bool is_one_of(char c, std::string_view set) { return set.find(c) != set.npos; }
constexpr bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != text.npos;
}
constexpr bool has_only(std::string_view text, std::string_view set) {
  return text.find_first_not_of(set) == text.npos;
}
// `list` has a blank on each side of each word.
bool is_listed(std::string_view word, std::string_view list);

// Blanks are spaces, tabs, and the no-break and zero-width spaces that pasted text brings along.
std::string_view trim_start(std::string_view text);
std::string_view trim(std::string_view text);
// The pieces between these marks, without the empty ones.
std::vector<std::string_view> split(std::string_view text, std::string_view marks);

// Removes the first line, with its '\n', from `text`, and returns it without.
std::string_view take_line(std::string_view& text);
// Removes `prefix` if `text` starts with it.
bool take_prefix(std::string_view& text, std::string_view prefix);
bool take_any(std::string_view& text, std::span<const std::string_view> prefixes);

std::string lower_case(std::string_view text);  // of the ASCII letters
using Spellings = std::initializer_list<std::string_view>;
// With each text in `from` replaced by the one at its place in `to`.
std::string respelled(std::string_view text, Spellings from, Spellings to);

template <class Number>
std::optional<Number> number_of_type(std::string_view text) {
  Number value = 0;
  const char* const last = text.data() + text.size();
  const auto [end, error] = std::from_chars(text.data(), last, value);
  return error == std::errc() && end == last ? std::optional(value) : std::nullopt;
}

// The value of a string of digits that fits.
inline auto whole_number(std::string_view text) { return number_of_type<std::size_t>(text); }
// The value of a decimal such as -1.5 or 2e+00.
std::optional<double> real_number(std::string_view text);

// Whether a line holds no data: only blanks, a comment ("# ...", "// ..." or "% ..."), a rule
// ("-----") or a Markdown fence.
bool is_blank_or_comment(std::string_view line);
// Whether a comment's mark runs into a word, as in "#1" or "%d", and so may belong to a name.
bool starts_with_marked_name(std::string_view line);

// The length of the bracketed group that `text` starts with, or 0 if there is none that closes.
std::size_t bracketed_length(std::string_view text);

}  // namespace pg
