// Chooses how to read a file of plain lines: as typed relations if it has a sign, and otherwise
// as whichever of a matrix and a table of pairs it can be.
#include <algorithm>
#include <utility>

#include "formats/read/headings.hpp"
#include "formats/read/literal.hpp"
#include "formats/read/readers.hpp"
#include "formats/text/strings.hpp"

namespace pg {
namespace {

struct Glance {
  bool has_sign = false;
  bool has_content = false;
  bool says_empty = false;
  std::string_view last_line;
};

Glance glance_at(std::string_view text, std::size_t line_number, std::size_t skipped_lines) {
  Glance glance;
  bool under_header = false;
  std::size_t content_lines = 0;
  bool inside_quotes = false;  // of a cell that spans lines
  for (; !text.empty() && !glance.has_sign; ++line_number) {
    const std::string_view line = take_line(text);
    glance.says_empty |= trim(line) == empty_poset_line;
    if (line_number <= skipped_lines || is_blank_or_comment(line)) continue;
    if (line.find_first_not_of(",;\t \"") == line.npos) continue;
    glance.has_content = true;
    // Under the header of a table, a sign is part of a name.
    glance.has_sign = !under_header && !inside_quotes && has_relation_sign(line);
    if (!glance.has_sign && ++content_lines <= max_title_lines)
      under_header |= is_table_header(line);
    inside_quotes ^= std::count(line.begin(), line.end(), '"') % 2 != 0;
    glance.last_line = line;
  }
  return glance;
}

// How many entries of a matrix the line has; 0 if it has more of other things than a name explains.
std::size_t entries_in(std::string_view line) {
  std::size_t entries = 0;
  std::size_t others = 0;
  line = line.substr(0, line.find(" #"));
  while (!line.empty()) {
    const std::string_view word = line.substr(0, line.find_first_of(",;|\t []\""));
    line.remove_prefix(std::min(word.size() + 1, line.size()));
    if (word.find_first_not_of("01") == word.npos) {
      entries += word.size();
    } else {
      ++(matrix_entry(word) ? entries : others);
    }
  }
  return entries >= others ? entries : 0;
}

// The list of the pairs that stand one on each line. Every line keeps its number.
std::string as_one_list(std::string_view text, std::size_t line_number, std::size_t skipped_lines) {
  std::string list = "[";
  for (bool first = true; !text.empty(); ++line_number) {
    const std::string_view line = take_line(text);
    if (line_number > skipped_lines && !is_blank_or_comment(line)) {
      if (!std::exchange(first, false)) list += ',';
      list += line;
    }
    list += '\n';
  }
  return list + ']';
}

}  // namespace

Sketch matrix_unless_ambiguous(Sketch matrix, const Sketch& pairs, Location start) {
  if (matrix.says_the_same_as(pairs)) return matrix;
  start.fail("this is a matrix and also a list of pairs, and the two differ; give " +
             suggest(Format::matrix) + " or " + suggest(Format::pairs));
}

Sketch read_lines(std::string_view text, Location start, const ReadOptions& options) {
  const Glance glance = glance_at(text, start.line, options.header_lines.value_or(0));
  if (!glance.has_content) {
    if (!glance.says_empty) start.at(0).fail("holds no poset; the empty poset is the line &?");
    return {options.format.value_or(Format::relations), start};
  }
  if (options.format == Format::matrix) return read_matrix(text, start, options);
  if (options.format == Format::pairs && !glance.has_sign && is_bracketed_pair(glance.last_line)) {
    return read_literal(as_one_list(text, start.line, options.header_lines.value_or(0)), start,
                        options);
  }
  if (glance.has_sign && options.format != Format::csv && options.format != Format::tsv) {
    return read_typed_relations(text, start, options);
  }
  const std::size_t entries = entries_in(glance.last_line);
  if (options.format || entries == 0) return read_pair_table(text, start, options);

  std::optional<Sketch> matrix;
  std::optional<InputError> matrix_error;
  try {
    matrix = read_matrix(text, start, options);
  } catch (const InputError& error) {
    matrix_error = error;
  }
  const bool rows_have_names = is_letter(glance.last_line.front());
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
  if (!matrix || (matrix->names().size() == 1 && pairs->names().size() == 1))
    return std::move(*pairs);
  return matrix_unless_ambiguous(std::move(*matrix), *pairs, start.at(0));
}

}  // namespace pg
