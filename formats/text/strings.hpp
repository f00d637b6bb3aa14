// Small operations on UTF-8 text that the readers share.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace pg {

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
constexpr bool is_one_of(char c, std::string_view set) { return set.find(c) != set.npos; }

// Blanks are spaces, tabs, and the no-break and zero-width spaces that pasted text brings along.
std::string_view trim_start(std::string_view text);
std::string_view trim(std::string_view text);

// Removes the first line, with its '\n', from `text`, and returns it without.
std::string_view take_line(std::string_view& text);
// Removes `prefix` if `text` starts with it.
bool take_prefix(std::string_view& text, std::string_view prefix);

std::string lower_case(std::string_view text);  // of the ASCII letters
// The value of a string of digits that fits.
std::optional<std::size_t> whole_number(std::string_view text);
// The value of a decimal such as -1.5 or 2e+00.
std::optional<double> real_number(std::string_view text);

// Whether a line holds no data: only blanks, a comment ("# ...", "// ..." or "% ..."), a rule
// ("-----") or a Markdown fence.
bool is_blank_or_comment(std::string_view line);

// The length of the bracketed group that `text` starts with, or 0 if there is none that closes.
std::size_t bracketed_length(std::string_view text);

}  // namespace pg
