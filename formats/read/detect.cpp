#include "formats/read/detect.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "formats/digraph6.hpp"
#include "formats/read/brackets.hpp"
#include "formats/read/headings.hpp"
#include "formats/read/literal.hpp"
#include "formats/text/strings.hpp"

namespace pg {
namespace {

struct HeadLine {
  std::string_view text;
  std::size_t number;
};
using HeadLines = std::span<const HeadLine>;

bool opens_dot(HeadLines lines) {
  if (lines[0].text.starts_with("/*")) return true;
  std::string joined = lower_case(lines[0].text.substr(0, max_name_bytes));
  if (lines.size() > 1 && lines[1].text.starts_with('{')) joined += '{';
  std::string_view rest = joined;
  if (take_prefix(rest, "strict ")) rest = trim_start(rest);
  if (!take_prefix(rest, "digraph") && !take_prefix(rest, "graph")) return false;
  const std::size_t brace = rest.find('{');
  return brace != rest.npos && is_one_of(rest[0], " \t\"{") &&
         !has_relation_sign(rest.substr(0, brace));
}

bool opens_xml(std::string_view line) {
  return line.starts_with("<?xml") || line.starts_with("<!") || line.starts_with("<graphml");
}

// Names in plain lines may start with brackets too: "{1} < {1,2}", "(0, 1) (1, 1)", "[0 1 1]".
bool opens_whole_literal(HeadLines lines) {
  const std::string_view first = lines[0].text;
  if (!opens_literal(first)) return false;
  if (first.starts_with('[') && first.find_first_not_of("[]01., \t") == first.npos) {
    const std::size_t digit = first.find_first_of("01");
    const bool is_nested = digit != first.npos && first.rfind('[', digit) > 0;
    if (digit != first.npos && (first.find(',') == first.npos || !is_nested)) return false;
  }
  const std::size_t end = Brackets(Brackets::Language::literal).follow(first);
  if (end == first.npos) return true;
  const std::string_view rest = trim(first.substr(end));
  if (rest.starts_with("=>")) return true;
  if (!is_blank_or_comment(rest.substr(std::min(rest.find_first_not_of(";,"), rest.size()))))
    return false;
  // A lone "{}" or "(0,1)" above typed relations.
  return std::none_of(lines.begin(), lines.end(), [](const HeadLine& line) {
    const std::size_t after =
        opens_literal(line.text) ? Brackets(Brackets::Language::literal).follow(line.text) : 0;
    return after != line.text.npos && has_relation_sign(line.text.substr(after));
  });
}

// Sage's digraph6 and nauty's graph6 have no prefix, and a word such as "Bw" may be a name too.
bool opens_bare_digraph6(HeadLines lines, Location start) {
  bool digraphs = true;
  bool graphs = true;
  bool has_marks = false;
  for (const HeadLine& line : lines) {
    const std::string_view word = digraph6_word(line.text);
    if (!is_six_bit_word(word) && !opens_digraph6(word)) return false;
    digraphs &= is_bare_digraph6(word);
    graphs &= is_bare_graph6(word);
    has_marks |=
        !std::all_of(word.begin(), word.end(), [](char c) { return is_letter(c) || c == '_'; });
  }
  const std::string_view first = digraph6_word(lines[0].text);
  if (!is_bare_digraph6(first) && !is_bare_graph6(first)) return false;
  if (has_marks && !(digraphs && graphs)) return true;
  if (!digraphs && !graphs) return false;
  Message doubt =
      excerpt(first) + " may be a lone element (give " + suggest(Format::relations) + ")";
  if (digraphs) doubt += " or digraph6 without its & (give " + suggest(Format::digraph6) + ")";
  if (graphs)
    doubt += " or a graph in graph6 (give " + suggest(Setting::expression, "graph(\"...\")") + ")";
  start.at(lines[0].number).fail(doubt);
}

std::optional<Syntax> syntax_opened_by(HeadLines lines, std::optional<Format> format) {
  const std::string_view line = lines[0].text;
  if (format == Format::digraph6) {
    if (digraph6_word(line).find(' ') != line.npos && !line.starts_with('&')) return std::nullopt;
    return Syntax::digraph6;
  }
  if (opens_digraph6(line)) return Syntax::digraph6;
  if (opens_xml(line)) return Syntax::graphml;
  if (opens_dot(lines)) return Syntax::dot;
  if (format == Format::pairs && is_bracketed_pair(line)) return Syntax::lines;
  if (opens_whole_literal(lines)) return Syntax::literal;
  return std::nullopt;
}

// A matrix and a list of pairs may be plain lines or a literal.
Syntax syntax_of(Format format, Syntax seen) {
  if (format == Format::digraph6) return Syntax::digraph6;
  if (format == Format::dot) return Syntax::dot;
  if (format == Format::graphml) return Syntax::graphml;
  if (format == Format::matrix || format == Format::pairs)
    return seen == Syntax::literal ? seen : Syntax::lines;
  return is_literal(format) ? Syntax::literal : Syntax::lines;
}

}  // namespace

std::string_view digraph6_word(std::string_view line) {
  line = trim(line);
  line = trim(line.substr(0, line.find('#')));
  const bool quoted =
      line.size() > 2 && is_one_of(line.front(), "\"'") && line.back() == line.front();
  const std::string_view inside = quoted ? line.substr(1, line.size() - 2) : line;
  return inside.find_first_of("\"' ") == inside.npos ? inside : line;
}

bool opens_digraph6(std::string_view line) {
  std::string_view word = digraph6_word(line);
  if (word.starts_with(">>") && word.find("6<<") != word.npos) return true;
  if (take_prefix(word, "&")) {
    const std::size_t end = word.find_first_of(" \t<>,;");
    return end == word.npos || (is_bare_digraph6(word.substr(0, end)) && !has_relation_sign(word));
  }
  if (word.starts_with(':')) return word.size() > 1 && is_six_bit_word(word.substr(1));
  return take_prefix(word, "+") && is_bare_digraph6(word);
}

Opening detect_syntax(std::string_view head, Location start, const ReadOptions& options) {
  std::vector<HeadLine> lines;
  for (std::size_t number = start.line; !head.empty(); ++number) {
    const std::string_view line = take_line(head);
    if (number > options.header_lines.value_or(0) && !is_blank_or_comment(line))
      lines.push_back({trim(line), number});
  }
  Opening opening;
  bool under_plain_titles = true;
  for (std::size_t i = 0; i < std::min(lines.size(), max_title_lines + 1); ++i) {
    const HeadLines rest = HeadLines(lines).subspan(i);
    auto syntax = syntax_opened_by(rest, options.format);
    if (!syntax && !options.format && under_plain_titles && opens_bare_digraph6(rest, start)) {
      syntax = Syntax::digraph6;
    }
    // Only the openings that no plain line resembles show that any words above them are a title.
    const bool is_marked =
        syntax == Syntax::dot || syntax == Syntax::graphml || opens_digraph6(lines[i].text) ||
        (syntax == Syntax::literal && lines[i].text.find_first_of("[:") != head.npos);
    if (syntax && (under_plain_titles || is_marked)) {
      opening = {*syntax, i == 0 ? 0 : lines[i - 1].number};
      break;
    }
    if (!options.header_lines && starts_with_prompt(lines[i].text)) continue;
    under_plain_titles &= reads_as_title(lines[i].text);
    const bool may_be_title = !lines[i].text.starts_with('"') && !is_table_header(lines[i].text) &&
                              (reads_as_title(lines[i].text) || is_wordy(lines[i].text));
    if (options.header_lines || !may_be_title || has_relation_sign(lines[i].text)) break;
  }
  if (options.format && syntax_of(*options.format, opening.syntax) != opening.syntax) {
    opening = {syntax_of(*options.format, opening.syntax), 0};
  }
  if (opening.syntax != Syntax::lines && options.header_lines)
    opening.skipped_lines = *options.header_lines;
  return opening;
}

}  // namespace pg
