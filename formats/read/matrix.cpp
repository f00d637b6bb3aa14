// Reads a square matrix of 0 and 1, where a 1 in row i and column j means i < j. Rows may be
// packed ("0110"), and rows and columns may have names.
#include "formats/read/headings.hpp"
#include "formats/text/strings.hpp"

namespace pg {
namespace {

bool is_packed(const Row& row) {
  return row.cells.size() == 1 && !row.cells[0].quoted && has_only(row.cells[0].text, "01");
}

std::size_t width_of(const Row& row) {
  return is_packed(row) ? row.cells[0].text.size() : row.cells.size() - row.margin();
}

const std::string& first_text(const Row& row) { return row.cells[row.margin()].text; }

// Of the first of `count` rows. pandas numbers the rows and the columns, so a name may be 0 or 1.
bool names_columns(const Row& row, const Row& last, std::size_t count) {
  const std::size_t width = width_of(last);
  const bool has_word = !matrix_entry(row.cells.back().text) || !matrix_entry(first_text(row));
  if (is_packed(row) || width == 1 || width_of(row) > width) return false;
  if (count == width + 1) return width_of(row) == width && (has_word || row.joined(' ') == "0 1");
  if (count != width || width_of(row) + 1 < width) return false;
  if (row.cells.back().text == first_text(last)) return width_of(row) < width || has_word;
  return has_word && !matrix_entry(first_text(last));
}

// The entries start after `names` cells.
void add_row(Sketch& sketch, Element from, const Row& row, std::size_t names, Location place) {
  for (Element to = 0; to + names < width_of(row); ++to) {
    const std::size_t column = row.margin() + names + to;
    const std::string_view text =
        is_packed(row) ? std::string_view(row.cells[0].text).substr(to, 1) : row.cells[column].text;
    const auto entry = matrix_entry(text);
    if (!entry)
      place.fail("column {} has {}, but a matrix has only 0 and 1", column + 1, excerpt(text));
    if (*entry) sketch.arc(from, to, row.line);
  }
}

}  // namespace

std::optional<bool> matrix_entry(std::string_view text) {
  if (text == "0" || text == "1") return text == "1";
  const std::string word = lower_case(text);
  if (word == "false" || word == "true") return word == "true";
  const auto number = whole_number(text) ? std::nullopt : real_number(text);
  return number == 0.0 || number == 1.0 ? std::optional(number == 1.0) : std::nullopt;
}

// Only a chain, with a diagonal of 0 or of 1, does.
void check_not_two_pairs(Sketch matrix, Location start) {
  const std::vector<ElementSet> rows = std::move(matrix).to_digraph().successors;
  if (rows[0].contains(0) != rows[1].contains(1) || rows[0].contains(1) == rows[1].contains(0))
    start.fail("this may be a matrix or a list of pairs; give {} or {}", suggest(Format::matrix),
               suggest(Format::pairs));
}

// The last row gives the width. Beside the number of rows, that shows which names there are.
Sketch read_matrix(std::string_view text, Location start, const ReadOptions& options) {
  RowReader rows(text, detect_separator(text), start);
  std::optional<Row> header = take_given_header(rows, options);
  Row row;
  Row last;
  std::size_t size = 0;
  for (RowReader all = rows; all.next(row); std::swap(last, row)) ++size;
  Sketch sketch(Format::matrix, start);
  if (!RowReader(rows).next(row)) return sketch;
  const std::size_t width = width_of(last);
  if (names_columns(row, last, size)) {
    rows.next(header.emplace());
    --size;
  }
  if (header && (width_of(*header) < size || width_of(*header) > width)) header.reset();
  const bool has_row_names = width == size + 1 && !is_packed(last) &&
                             (header || (size > 1 && !matrix_entry(first_text(last))));
  if (width != size && !has_row_names)
    start.at(last.line).fail("a matrix must be square, not {} rows of {} entries", size, width);

  check_element_count(size, start);
  if (header) {
    for (const Cell& cell : std::span(header->cells).last(size))
      sketch.new_element(cell.text, header->line);
    sketch.close(" that the columns name");
    sketch.reading.notes.push_back(worded("line {} names the elements", {header->line}));
  }
  if (!header && !has_row_names) sketch.add_numbered(size);
  for (ElementSet seen(size); rows.next(row);) {
    const Location place = start.at(row.line);
    if (width_of(row) != width || (has_row_names && is_packed(row)))
      place.fail("this row of the matrix has {} entries, and the last has {}", width_of(row),
                 width);
    const Element from = has_row_names ? sketch.element(first_text(row), row.line) : seen.size();
    if (seen.contains(from)) place.fail("two rows are named {}", excerpt(first_text(row)));
    seen.insert(from);
    add_row(sketch, from, row, has_row_names ? 1 : 0, place);
  }
  return sketch;
}

}  // namespace pg
