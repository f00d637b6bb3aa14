// Plain lines are typed relations if there is a sign, and otherwise a matrix or a table of pairs.
// Whichever reader takes them, no line that is shaped like its data may be passed over.
#include <algorithm>

#include "formats/read/brackets.hpp"
#include "formats/read/headings.hpp"
#include "formats/text/strings.hpp"
#include "formats/text/unicode.hpp"

namespace pg {
namespace {

struct Glance {
  char separator;
  bool has_sign = false;
  bool has_relation = false;     // a sign, a separator or a row of a matrix
  std::size_t header_line = 0;   // of a table, under which a sign is part of a name
  std::string_view last_line{};  // of those with content
};

Glance glance_at(std::string_view text, Location start, const ReadOptions& options) {
  Glance glance{detect_separator(text)};
  DataLines lines(text, start, options);
  bool inside_quotes = false;  // of a cell that spans lines
  for (std::size_t count = 0; const auto line = lines.next();) {
    if (has_only(*line, ",;\t \"")) continue;
    glance.last_line = trim(*line);
    glance.has_sign = glance.header_line == 0 && !inside_quotes && has_relation_sign(*line);
    glance.has_relation |= glance.has_sign || has_only(*line, "01") ||
                           glance.last_line.find_first_of(",;|\t ") != text.npos;
    if (glance.has_sign) break;
    if (count++ <= max_title_lines && glance.header_line == 0 && is_table_header(*line) &&
        (count == 1 || !lines.mention(split(*line, ",;|\t ").front())))
      glance.header_line = lines.place().line;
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

// A line whose names occur again is data. Any other is judged by its words.
bool is_title(std::string_view line, const DataLines& below, const Glance& glance) {
  const std::string size = std::to_string(entries_in(glance.last_line));  // of a matrix
  if (whole_number(size) > 2U && (line == size || line == size + ' ' + size)) return true;
  if (has_relation_sign(line)) return false;
  if (!(is_wordy(line) || line.ends_with(':')) || is_table_header(line)) return false;
  const bool above_header = below.place().line < glance.header_line;
  const bool is_prose = glance.separator == blank_separator && !above_header;
  const bool is_quoted = line[0] == '"' && line.find('"', 1) == line.size() - 1;
  if (glance.has_sign && is_one_of(line[0], "\"'")) return false;
  const auto names = split(line, glance.has_sign || is_quoted ? "\"" : is_prose ? " \t" : ",;|\t");
  // A title may hold a number or a letter that is an element too.
  const auto occurs = [&](std::string_view name) {
    return (is_wordy(name) || (names.size() == 2 && !above_header)) && below.mention(trim(name));
  };
  if (std::ranges::any_of(names, occurs)) return false;
  if (above_header) return true;
  // "Elements: a, b, z" may hold the only trace of z.
  const auto listed = split(line.substr(std::min(line.find_first_of(":="), line.size())), ":=,; ");
  if (std::ranges::count_if(listed, [&](auto name) { return below.mention(name); }) > 1)
    return false;
  // Two cells are a pair or a header, and one name among names alone is an element.
  if (names.size() == 2 ? !is_prose : names.size() == 1 && !glance.has_relation) return false;
  if (reads_as_title(line)) return true;
  const bool is_phrase = contains(line, " ") && bracketed_length(line) != line.size();
  if (names.size() > 1 || !(is_phrase || is_capital(names[0][0]))) return false;
  refuse_doubtful_heading(line, "a title", below.place());
}

// The list of the pairs or rows that stand one on each line. Every line keeps its number.
std::string as_one_list(DataLines lines, char joint) {
  std::string list;
  for (std::size_t number = lines.place().line + 1; const auto line = lines.next();) {
    const char opening = list.empty() ? '[' : joint;
    for (; number < lines.place().line; ++number) list += '\n';
    list += opening + std::string(*line);
  }
  return list + "\n]";
}

Sketch read_as_seen(std::string_view text, Location start, const ReadOptions& options,
                    const Glance& glance) {
  const std::optional<Format> format = options.format;
  const std::string_view last = glance.last_line;
  if (!glance.has_sign &&
      (format == Format::pairs ? is_bracketed_pair(last) : is_bracketed_row(last)))
    return read_literal(as_one_list({text, start, options}, contains(last, ",") ? ',' : ' '), start,
                        {format == Format::pairs ? format : Format::matrix});
  if (format == Format::matrix) return read_matrix(text, start, options);
  if (glance.has_sign && format != Format::csv && format != Format::tsv)
    return read_typed_relations(text, start, options);
  if (format || glance.header_line > 0 || entries_in(last) == 0)
    return read_pair_table(text, start, options);
  std::optional<Sketch> matrix;
  try {
    matrix = read_matrix(text, start, options);
  } catch (const InputError& as_matrix) {
    try {
      return read_pair_table(text, start, options);
    } catch (const InputError& as_pairs) {
      throw InputError(entries_in(last) > 2 ? as_matrix : as_pairs);
    }
  }
  if (matrix->names().size() == 2 && split(last.substr(0, last.find(" #")), ",;|\t ").size() == 2 &&
      !is_letter(last[0]))
    check_not_two_pairs(*matrix, start);
  return std::move(*matrix);
}

void check_comment(std::string_view line, Location place, const Glance& glance, Sketch& sketch) {
  const std::string_view body = line.substr(std::min(line.find_first_not_of("#%/"), line.size()));
  const bool is_table = !glance.has_sign && glance.separator != blank_separator;
  const std::size_t gap = is_table ? body.find(glance.separator) : body.npos;
  if (!starts_with_marked_name(line)) {
    // "# a,b" is a row that was switched off if a is known, and "# a, b" is prose.
    if (gap >= body.size() - 1 || is_one_of(body[gap + 1], " ,;\t")) return;
    const bool joins = sketch.has(std::string(body.substr(gap + 1))) ||
                       (glance.header_line > 0 && place.line > glance.header_line);
    if (joins && !sketch.has(std::string(trim(body.substr(0, gap)))))
      place.fail("{} may be a row or a comment; put its name in quotes, or delete it",
                 excerpt(line));
  } else if (gap == body.npos) {  // the others were read as rows
    const auto words = split(body, " \t");
    const bool is_pair = words.size() == 2 || (words.size() > 2 && is_edge_data(words[2]));
    if (!is_wordy(body) || has_relation_sign(body) || (is_pair && !glance.has_sign && !is_table))
      refuse_marked_name(split(line, " \t")[0], place);
    if (words.size() == 1)
      sketch.warn("a line such as #word is skipped as a comment; a name needs quotes");
  }
}

void check_skipped_lines(std::string_view text, Location place, const ReadOptions& options,
                         const Glance& glance, Sketch& sketch) {
  const auto signs = std::ranges::find_if(sketch.names(), [](const auto& name) {
    return name.size() > 2 && has_only(name, "+-=0") && !has_only(name, "0");
  });
  for (bool inside_quotes = false; !text.empty(); ++place.line) {
    const std::string_view line = trim(take_line(text));
    if (line.empty() || place.line <= options.header_lines.value_or(0)) continue;
    if (inside_quotes || !is_blank_or_comment(line)) {
      inside_quotes ^= !glance.has_sign && std::ranges::count(line, '"') % 2 != 0;
    } else if (is_one_of(line[0], "#%/")) {
      check_comment(line, place, glance, sketch);
    } else if (signs != sketch.names().end()) {
      const auto cells = split(line, ",;|\t ");
      const bool is_known = cells.front() == cells.back() && sketch.has(std::string(cells[0]));
      if (cells[0].size() == signs->size() && !is_known)
        place.fail("{} may be a rule or names; put names in quotes, or delete it", excerpt(line));
    }
  }
}

}  // namespace

std::size_t title_end(std::string_view head, Location start) {
  static const Pattern padding(R"(^[\s,;]+|[\s,;]*+(\s#.*)?$|^"?sep=.*)");
  const Glance glance = glance_at(head, start, {});
  std::size_t end = 0;
  std::size_t titles = 0;
  for (DataLines lines(head, start, {}); const auto line = lines.next();) {
    if (line->size() > max_name_bytes || trim(*line).data() == glance.last_line.data()) break;
    const std::string words = padding.replace_all(*line, "");
    if (words.empty()) continue;
    if (++titles > max_title_lines || !is_title(words, lines, glance)) break;
    end = lines.place().line;
  }
  return end;
}

Sketch read_lines(std::string_view text, Location start, const ReadOptions& options) {
  const Glance glance = glance_at(text, start, options);
  const bool says_empty = glance.last_line.empty() && contains(text, empty_poset_line);
  Sketch sketch = says_empty ? Sketch(options.format.value_or(Format::relations), start)
                             : read_as_seen(text, start, options, glance);
  check_skipped_lines(text, start, options, glance, sketch);
  if (sketch.names().empty() && !says_empty)
    start.at(0).fail("holds no poset; the empty poset is the line &?");
  return sketch;
}

}  // namespace pg
