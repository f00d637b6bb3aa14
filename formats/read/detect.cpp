// Chooses the reader for an input from what it holds. The file's name plays no part.
#include <algorithm>

#include "formats/digraph6.hpp"
#include "formats/expression.hpp"
#include "formats/read/brackets.hpp"
#include "formats/read/headings.hpp"
#include "formats/read/literal.hpp"
#include "formats/text/strings.hpp"

namespace pg {
namespace {

using HeadLines = std::span<const std::string_view>;

bool opens_digraph6(std::string_view line) {
  std::string_view word = digraph6_word(line);
  if (word.starts_with(">>") && contains(word, "6<<")) return true;
  if (take_prefix(word, "&")) {
    const std::size_t end = word.find_first_of(" \t<>,;");
    return end == word.npos || (is_bare_digraph6(word.substr(0, end)) && !has_relation_sign(word));
  }
  if (take_prefix(word, ":")) return !word.empty() && is_six_bit_word(word);
  return take_prefix(word, "+") && is_bare_digraph6(word);
}

// Sage's digraph6 and nauty's graph6 have no prefix, and a word such as "Bw" may be a name too.
bool opens_bare_digraph6(HeadLines lines, Location place) {
  bool digraphs = true;
  bool graphs = true;
  bool has_marks = false;
  for (const std::string_view line : lines) {
    const std::string_view word = digraph6_word(line);
    if (!is_six_bit_word(word) && !opens_digraph6(word)) return false;
    digraphs &= is_bare_digraph6(word);
    graphs &= is_bare_graph6(word);
    has_marks |= std::ranges::any_of(word, [](char c) { return !is_letter(c) && c != '_'; });
  }
  const std::string_view first = digraph6_word(lines[0]);
  if (!is_bare_digraph6(first) && !is_bare_graph6(first)) return false;
  if (has_marks && !(digraphs && graphs)) return true;
  if (!digraphs && !graphs) return false;
  Message doubt = excerpt(first) + " may be a lone element (give " + suggest(Format::relations);
  if (digraphs) doubt += ") or digraph6 without its & (give " + suggest(Format::digraph6);
  if (graphs) doubt += ") or a graph in graph6 (give " + suggest_graph("...");
  place.fail(doubt + ")");
}

bool opens_dot(HeadLines lines) {
  if (lines[0].starts_with("/*")) return true;
  std::string joined = lower_case(lines[0].substr(0, max_name_bytes));
  if (lines.size() > 1 && lines[1].starts_with('{')) joined += '{';
  std::string_view rest = joined;
  if (take_prefix(rest, "strict ")) rest = trim_start(rest);
  if (!take_prefix(rest, "digraph") && !take_prefix(rest, "graph")) return false;
  const std::size_t brace = rest.find('{');
  return brace != rest.npos && is_one_of(rest[0], " \t\"{") &&
         !has_relation_sign(rest.substr(0, brace));
}

// What follows any literal that the line opens; nothing if that goes on.
std::string_view after_literal(std::string_view line) {
  const std::size_t end =
      opens_literal(line) ? Brackets(Brackets::Language::literal).follow(line) : 0;
  return trim(line.substr(std::min(end, line.size())));
}

// Names in plain lines may start with brackets too: "{1} < {1,2}", "(0, 1) (1, 1)", "[0 1 1]".
bool opens_whole_literal(HeadLines lines) {
  const std::string_view first = lines[0];
  if (!opens_literal(first)) return false;
  const std::size_t digit = first.find_first_of("01");
  if (is_bracketed_row(first) && digit != first.npos &&
      (!contains(first, ",") || first.rfind('[', digit) == 0))
    return false;
  if (Brackets(Brackets::Language::literal).follow(first) == first.npos) return true;
  std::string_view rest = after_literal(first);
  if (rest.starts_with("=>")) return true;
  rest = trim(rest.substr(std::min(rest.find_first_not_of(";,"), rest.size())));
  if (first.starts_with("{[") && whole_number(rest)) return true;  // Maple's size
  if (!is_blank_or_comment(rest) && !rest.starts_with("-- ")) return false;
  // A lone "{}" or "(0,1)" above typed relations.
  return std::ranges::none_of(lines, has_relation_sign, after_literal);
}

bool opens_script(HeadLines lines) {
  std::string_view first = lines[0];
  const std::string_view name = take_assignment(first);
  const auto uses_name = [&](std::string_view line) { return constructs_from(line, name); };
  return !name.empty() && opens_literal(lines[0]) && std::ranges::any_of(lines, uses_name);
}

std::optional<Syntax> syntax_opened_by(HeadLines lines, std::optional<Format> format) {
  const std::string_view line = lines[0];
  if (format == Format::digraph6) {
    if (contains(digraph6_word(line), " ") && !line.starts_with('&')) return std::nullopt;
    return Syntax::digraph6;
  }
  if (opens_digraph6(line)) return Syntax::digraph6;
  if (line.starts_with("<?xml") || line.starts_with("<!") || line.starts_with("<graphml"))
    return Syntax::graphml;
  if (opens_dot(lines)) return Syntax::dot;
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
  if (format == Format::digraph6) return Syntax::digraph6;
  if (format == Format::mckay) return Syntax::mckay;
  if (format == Format::dot) return Syntax::dot;
  if (format == Format::graphml) return Syntax::graphml;
  if (!is_literal(format) && format != Format::matrix) return Syntax::lines;
  if (seen == Syntax::literal || seen == Syntax::script) return seen;
  return format == Format::matrix || format == Format::pairs ? Syntax::lines : Syntax::literal;
}

struct Glance {
  bool has_sign = false;
  std::string_view last_line;  // of those with content
  bool under_header = false;   // of a table, where a sign is part of a name
};

Glance glance_at(DataLines lines) {
  Glance glance;
  bool inside_quotes = false;  // of a cell that spans lines
  for (std::size_t count = 0; const auto line = lines.next();) {
    if (has_only(*line, ",;\t \"")) continue;
    glance.last_line = *line;
    glance.has_sign = !glance.under_header && !inside_quotes && has_relation_sign(*line);
    if (glance.has_sign) break;
    if (++count <= max_title_lines) glance.under_header |= is_table_header(*line);
    inside_quotes ^= std::ranges::count(*line, '"') % 2 != 0;
  }
  return glance;
}

// How many entries of a matrix the line has; 0 if it has more of other things than a name explains.
std::size_t entries_in(std::string_view line) {
  std::size_t entries = 0;
  std::size_t others = 0;
  for (const std::string_view word : split(line.substr(0, line.find(" #")), ",;|\t []\"")) {
    const bool is_packed = has_only(word, "01");
    (is_packed || matrix_entry(word) ? entries : others) += is_packed ? word.size() : 1;
  }
  return entries >= others ? entries : 0;
}

// The list of the pairs that stand one on each line. Every line keeps its number.
std::string as_one_list(DataLines lines, std::size_t number) {
  std::string list;
  while (const auto line = lines.next()) {
    const char opening = list.empty() ? '[' : ',';
    for (; number < lines.place().line; ++number) list += '\n';
    list += opening + std::string(*line);
  }
  return list + "\n]";
}

}  // namespace

std::string_view digraph6_word(std::string_view line) {
  line = trim(line.substr(0, line.find('#')));
  const bool quoted = line.size() > 2 && is_one_of(line[0], "\"'") && line.back() == line[0];
  const std::string_view inside = quoted ? line.substr(1, line.size() - 2) : line;
  return !quoted || inside.find_first_of("\"' ") == inside.npos ? inside : line;
}

// Flat brackets may be a name, and an assignment may start a script.
bool opens_stream(std::string_view line, std::optional<Format> format) {
  const auto syntax = syntax_opened_by({&(line = trim(line)), 1}, format);
  if (syntax != Syntax::literal) return syntax && syntax != Syntax::lines;
  return take_assignment(line).empty() && (format || is_nested(line));
}

Opening detect_syntax(std::string_view head, Location start, const ReadOptions& options) {
  std::vector<std::string_view> lines;
  std::vector<std::size_t> numbers;
  for (DataLines data(head, start, options); const auto line = data.next();) {
    lines.push_back(trim(*line));
    numbers.push_back(data.place().line);
  }
  Opening opening;
  bool under_plain_titles = true;
  for (std::size_t i = 0; i < std::min(lines.size(), max_title_lines + 1); ++i) {
    const std::string_view line = lines[i];
    const HeadLines rest = HeadLines(lines).subspan(i);
    const Location place = start.at(numbers[i]);
    if (is_expression(line) && std::ranges::none_of(rest, has_relation_sign))
      refuse_expression(line, place);
    auto syntax = syntax_opened_by(rest, options.format);
    if (!syntax && !options.format && under_plain_titles && opens_bare_digraph6(rest, place))
      syntax = Syntax::digraph6;
    // Only the openings that no plain line resembles show that any words above them are a title.
    const bool is_rich = line.find_first_of("[:") != line.npos || contains(line, "poset");
    const bool is_marked = syntax == Syntax::dot || syntax == Syntax::graphml ||
                           syntax == Syntax::script || opens_digraph6(line) ||
                           (syntax == Syntax::literal && is_rich);
    if (syntax && (under_plain_titles || is_marked)) {
      opening = {*syntax, i == 0 ? 0 : numbers[i - 1]};
      break;
    }
    if (!options.header_lines && starts_with_prompt(line)) continue;
    under_plain_titles &= reads_as_title(line);
    const bool may_be_title = !line.starts_with('"') && !is_table_header(line) &&
                              (reads_as_title(line) || is_wordy(line));
    if (options.header_lines || !may_be_title || has_relation_sign(line)) break;
  }
  if (options.format && syntax_of(*options.format, opening.syntax) != opening.syntax)
    opening = {syntax_of(*options.format, opening.syntax), 0};
  if (opening.syntax != Syntax::lines && options.header_lines)
    opening.skipped_lines = *options.header_lines;
  return opening;
}

Sketch matrix_unless_ambiguous(Sketch matrix, const Sketch& pairs, Location start) {
  if (matrix.says_the_same_as(pairs)) return matrix;
  start.fail("this is a matrix and also a list of pairs, and the two differ; give {} or {}",
             suggest(Format::matrix), suggest(Format::pairs));
}

// As typed relations if there is a sign, and otherwise as whichever of a matrix and a table fits.
Sketch read_lines(std::string_view text, Location start, const ReadOptions& options) {
  const DataLines lines(text, start, options);
  const auto [has_sign, last_line, under_header] = glance_at(lines);
  const std::optional<Format> format = options.format;
  if (last_line.empty()) {
    const bool says_empty = std::ranges::count(split(text, "\n"), empty_poset_line, trim) > 0;
    if (says_empty) return {format.value_or(Format::relations), start};
    start.at(0).fail("holds no poset; the empty poset is the line &?");
  }
  if (format == Format::matrix) return read_matrix(text, start, options);
  if (format == Format::pairs && !has_sign && is_bracketed_pair(last_line))
    return read_literal(as_one_list(lines, start.line), start, options);
  if (has_sign && format != Format::csv && format != Format::tsv)
    return read_typed_relations(text, start, options);
  const std::size_t entries = entries_in(last_line);
  if (format || entries == 0) return read_pair_table(text, start, options);

  std::optional<Sketch> matrix;
  std::optional<InputError> matrix_error;
  try {
    matrix = read_matrix(text, start, options);
  } catch (const InputError& error) {
    matrix_error = error;
  }
  const bool rows_have_names = is_letter(last_line.front());
  if (matrix && (matrix->names().size() > 2 || rows_have_names)) return std::move(*matrix);
  std::optional<Sketch> pairs;
  try {
    pairs = read_pair_table(text, start, options);
  } catch (const InputError&) {
    if (matrix) return std::move(*matrix);
    if (entries > 2) throw InputError(*matrix_error);
    throw;
  }
  // One entry is one element either way.
  if (!matrix || under_header || (matrix->names().size() == 1 && pairs->names().size() == 1))
    return std::move(*pairs);
  return matrix_unless_ambiguous(std::move(*matrix), *pairs, start.at(0));
}

}  // namespace pg
