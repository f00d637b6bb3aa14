// Chooses the reader for an input from what it holds. The file's name plays no part.
#include <algorithm>

#include "formats/read/brackets.hpp"
#include "formats/read/digraph6.hpp"
#include "formats/read/headings.hpp"
#include "formats/read/literal.hpp"
#include "formats/text/strings.hpp"
#include "formats/text/unicode.hpp"

namespace pg {
namespace {

using HeadLines = std::span<const std::string_view>;

// What follows any literal that the line opens; nothing if that goes on.
std::string_view after_literal(std::string_view line) {
  const std::size_t end = opens_literal(line) ? Brackets().follow(line) : 0;
  return trim(line.substr(std::min(end, line.size())));
}

// Names in plain lines may start with brackets too: "{1} < {1,2}", "(0, 1) (1, 1)", "[0 1 1]".
bool opens_whole_literal(HeadLines lines) {
  static const Pattern ending(R"([;,]*\s*((#|%|//|-- ).*)?)");
  const std::string_view first = lines[0];
  if (!opens_literal(first) || (is_bracketed_row(first) && first.find_first_of("01") != first.npos))
    return false;
  const std::string_view rest = after_literal(first);
  if (rest.starts_with("=>") || Brackets().follow(first) == first.npos) return true;
  if (first.starts_with("{[") && rest.starts_with(',')) return true;  // before Maple's size
  // A lone "{}" or "(0,1)" above typed relations.
  const auto is_typed = [](auto text) {
    return !text.starts_with("=>") && has_relation_sign(text);
  };
  return ending.matches(rest) && std::ranges::none_of(lines, is_typed, after_literal);
}

bool opens_script(HeadLines lines) {
  std::string_view first = lines[0];
  const std::string_view name = take_assignment(first);
  const auto uses_name = [&](std::string_view line) { return constructs_from(line, name); };
  return !name.empty() && opens_literal(lines[0]) && std::ranges::any_of(lines, uses_name);
}

std::optional<Syntax> syntax_opened_by(HeadLines lines, std::optional<Format> format) {
  static const Pattern dot(R"((?i)/\*|(strict\s+)?(di)?graph(\s*"[^"]*"|\s[^<>{]*)?\s*\{)");
  const std::string_view line = lines[0];
  if (format == Format::digraph6 || format == Format::graph6)
    return contains(digraph6_word(line), " ") && line[0] != '&' ? std::nullopt
                                                                : std::optional(Syntax::words);
  if (opens_digraph6(line)) return Syntax::words;
  if (line.starts_with("<?xml") || line.starts_with("<!") || line.starts_with("<graphml"))
    return Syntax::graphml;
  const bool brace_follows = lines.size() > 1 && lines[1].starts_with('{');
  if (dot.match_starting(std::string(line.substr(0, max_name_bytes)) + (brace_follows ? "{" : "")))
    return Syntax::dot;
  if (format == Format::pairs && is_bracketed_pair(line)) return Syntax::lines;
  if (opens_script(lines)) return Syntax::script;
  if (opens_whole_literal(lines)) return Syntax::literal;
  // "4 0" alone is a pair.
  const auto has_covers = [](std::string_view other) { return mckay_covers(other) > 0U; };
  if (mckay_covers(line) && (format == Format::mckay || std::ranges::any_of(lines, has_covers)))
    return Syntax::mckay;
  return std::nullopt;
}

// A matrix and a list of pairs may be plain lines or a literal.
Syntax syntax_of(Format format, Syntax seen) {
  if (format == Format::digraph6 || format == Format::graph6) return Syntax::words;
  if (format == Format::mckay) return Syntax::mckay;
  if (format == Format::dot) return Syntax::dot;
  if (format == Format::graphml) return Syntax::graphml;
  if (!is_literal(format) && format != Format::matrix) return Syntax::lines;
  if (seen == Syntax::literal || seen == Syntax::script) return seen;
  return format == Format::matrix || format == Format::pairs ? Syntax::lines : Syntax::literal;
}

Opening first_opening(DataLines data, const ReadOptions& options) {
  std::vector<std::string_view> lines;
  std::vector<std::size_t> numbers;
  while (const auto line = data.next()) {
    lines.push_back(trim(*line));
    numbers.push_back(data.place().line);
    // FindStat's download describes the statistic first.
    if (lines.back().starts_with("Statistic values:")) return {Syntax::literal, numbers.back()};
  }
  bool under_clear_titles = true;
  for (std::size_t i = 0; i < std::min(lines.size(), max_title_lines + 1); ++i) {
    const std::string_view line = lines[i];
    const HeadLines rest = HeadLines(lines).subspan(i);
    auto syntax = syntax_opened_by(rest, options.format);
    if (!syntax && !options.format && under_clear_titles &&
        opens_bare_digraph6(rest, data.place().at(numbers[i])))
      syntax = Syntax::words;
    // An opening that no plain line resembles shows that any words above it are a title.
    if (syntax && (under_clear_titles || syntax == Syntax::script || is_nested(line) ||
                   opens_stream(line, {}) || syntax == Syntax::dot))
      return {*syntax, i == 0 ? 0 : numbers[i - 1]};
    if (options.header_lines) break;
    if (starts_with_prompt(line)) continue;
    under_clear_titles &= reads_as_title(line);
    if (!is_wordy(line) && !line.ends_with(':')) break;
    if (line[0] == '"' || line.find_first_of("[{") != line.npos || is_table_header(line) ||
        has_relation_sign(line))
      break;
  }
  return {};
}

}  // namespace

// Flat brackets may be a name, and an assignment may start a script.
bool opens_stream(std::string_view line, std::optional<Format> format) {
  const auto syntax = syntax_opened_by({&(line = trim(line)), 1}, format);
  if (syntax != Syntax::literal) return syntax && syntax != Syntax::lines;
  return take_assignment(line).empty() && (format || is_nested(line));
}

Opening detect_syntax(std::string_view head, Location start, const ReadOptions& options) {
  Opening opening = first_opening({head, start, options}, options);
  if (options.format && syntax_of(*options.format, opening.syntax) != opening.syntax)
    opening = {syntax_of(*options.format, opening.syntax), 0};
  const bool is_plain = opening.syntax == Syntax::lines;
  if (is_plain || opening.skipped_lines > 0) refuse_foreign_format(head, start, options);
  if (is_plain && !options.header_lines) opening.skipped_lines = title_end(head, start);
  if (!is_plain && options.header_lines)
    opening.skipped_lines = std::max(opening.skipped_lines, *options.header_lines);
  return opening;
}

}  // namespace pg
