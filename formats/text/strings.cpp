#include "formats/text/strings.hpp"

#include <algorithm>
#include <array>

#include "engine/base/platform.hpp"

namespace pg {
namespace {

constexpr std::array<std::string_view, 8> blanks = {" ",      "\t",     "\u00A0", "\u2009",
                                                    "\u200B", "\u202F", "\u3000", "\uFEFF"};

constexpr bool is_visible_ascii(char c) { return c > ' ' && c <= '~'; }

// What a spreadsheet shows for a broken formula is a cell, though it starts like a comment.
constexpr std::array<std::string_view, 7> formula_errors = {"#N/A",   "#DIV/0!", "#REF!", "#VALUE!",
                                                            "#NAME?", "#NUM!",   "#NULL!"};

// "-----", "=== ===", "---+---" or "|:--|---|", but not the signs "--+" or "---+,----".
bool is_rule(std::string_view line) {
  if (!has_only(line, "-=|:+,; \t") || !(contains(line, "---") || contains(line, "===")))
    return false;
  if (contains(line, "|") && !contains(line, "+")) return true;
  const auto is_stroke = [](std::string_view run) { return run.size() > 2 && has_only(run, "-="); };
  return std::ranges::all_of(split(line, contains(line, "+") ? "+|" : ":,; \t"), is_stroke);
}

}  // namespace

bool is_listed(std::string_view word, std::string_view list) {
  return !word.empty() && !contains(word, " ") && contains(list, ' ' + std::string(word) + ' ');
}

std::string_view trim_start(std::string_view text) {
  while (!text.empty() && !is_visible_ascii(text.front()) && take_any(text, blanks)) continue;
  return text;
}

std::string_view trim(std::string_view text) {
  text = trim_start(text);
  while (!text.empty() && !is_visible_ascii(text.back())) {
    const auto* blank = std::ranges::find_if(blanks, [&](auto end) { return text.ends_with(end); });
    if (blank == blanks.end()) break;
    text.remove_suffix(blank->size());
  }
  return text;
}

std::vector<std::string_view> split(std::string_view text, std::string_view marks) {
  std::vector<std::string_view> pieces;
  while (!text.empty()) {
    const std::string_view piece = text.substr(0, text.find_first_of(marks));
    if (!piece.empty()) pieces.push_back(piece);
    text.remove_prefix(std::min(piece.size() + 1, text.size()));
  }
  return pieces;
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

bool take_any(std::string_view& text, std::span<const std::string_view> prefixes) {
  return std::ranges::any_of(prefixes, [&](auto prefix) { return take_prefix(text, prefix); });
}

std::string lower_case(std::string_view text) {
  std::string result(text);
  for (char& c : result) c = is_capital(c) ? c - 'A' + 'a' : c;
  return result;
}

std::string respelled(std::string_view text, Spellings from, Spellings to) {
  std::string result;
  while (!text.empty()) {
    const auto* found = std::ranges::find_if(from, [&](auto old) { return text.starts_with(old); });
    result += found == from.end() ? text.substr(0, 1) : to.begin()[found - from.begin()];
    text.remove_prefix(found == from.end() ? 1 : found->size());
  }
  return result;
}

std::optional<double> real_number(std::string_view text) {
  // strtod would also take blanks, a plus, hexadecimals, "inf" and "nan".
  if (text.empty() || text[0] == '+' || text.find_first_not_of("0123456789.eE+-") != text.npos)
    return std::nullopt;
  return double_in_c_locale(std::string(text));
}

bool is_blank_or_comment(std::string_view line) {
  line = trim_start(line);
  if (line.starts_with('#')) return !take_any(line, formula_errors);
  constexpr std::size_t longest_fence = 20;  // digraph6 that starts with ``` is longer
  if (line.starts_with("```")) return line.size() <= longest_fence;
  return line.empty() || line.starts_with("//") || line.starts_with('%') || is_rule(trim(line));
}

bool starts_with_marked_name(std::string_view line) {
  line = trim_start(line);
  const bool is_marked =
      take_prefix(line, "#") || take_prefix(line, "%") || take_prefix(line, "//");
  return is_marked && !line.empty() && trim_start(line) == line && !is_one_of(line[0], "#%/!-=*,;");
}

std::size_t bracketed_length(std::string_view text) {
  // A bound, so that a line of brackets that never close takes linear time.
  text = text.substr(0, max_name_bytes);
  for (std::size_t i = 0, depth = 0; i < text.size() && text[i] != '\n'; ++i) {
    if (is_one_of(text[i], "([{")) ++depth;
    if (depth == 0) break;
    if (is_one_of(text[i], ")]}") && --depth == 0) return i + 1;
  }
  return 0;
}

}  // namespace pg
