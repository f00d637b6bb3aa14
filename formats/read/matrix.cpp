// Reads a square matrix of 0 and 1, where a 1 in row i and column j means i < j. Rows may be
// packed ("0110") or bracketed, as Sage and numpy print them; rows and columns may have names.
#include <algorithm>

#include "formats/read/brackets.hpp"
#include "formats/read/headings.hpp"
#include "formats/text/strings.hpp"

namespace pg {
namespace {

bool is_packed(const Row& row) {
  return row.cells.size() == 1 && !row.cells[0].quoted && has_only(row.cells[0].text, "01");
}

std::size_t width_of(const Row& row) {
  return is_packed(row) ? row.cells[0].text.size() : row.cells.size();
}

std::string without_brackets(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    const std::string_view line = take_line(text);
    const bool bracketed = is_bracketed_row(line);
    for (const char c : line) plain += bracketed && is_one_of(c, "[],") ? ' ' : c;
    plain += '\n';
  }
  return plain;
}

// The last row gives the width. Of the rows above the square, the last may name the columns.
class MatrixReader {
 public:
  MatrixReader(std::string_view text, Location start, const ReadOptions& options)
      : rows_(text, detect_separator(text), start),
        start_(start),
        options_(options),
        sketch_(Format::matrix, start) {}

  Sketch read() && {
    measure();
    RowReader rows = rows_;
    Row row;
    for (std::size_t left = row_count_; left > size_ && next_row(rows, row); --left)
      read_heading(row, left == size_ + 1);
    name_elements(rows);
    for (Element position = 0; next_row(rows, row); ++position) add_arcs(row, position);
    return std::move(sketch_);
  }

 private:
  static bool next_row(RowReader& rows, Row& row) {
    if (!rows.next(row)) return false;
    row.cells.erase(row.cells.begin(), row.cells.begin() + row.margin());
    return true;
  }

  void measure() {
    RowReader rows = rows_;
    Row last;
    std::size_t data_rows = 0;
    std::size_t named_rows = 0;
    for (Row row; next_row(rows, row); std::swap(last, row)) {
      ++row_count_;
      if (row.line <= options_.header_lines.value_or(0)) continue;
      ++data_rows;
      named_rows += row.cells.size() > 1 && !matrix_entry(row.cells[0].text) ? 1 : 0;
    }
    if (data_rows == 0) start_.at(0).fail("holds no matrix");
    size_ = width_of(last);
    // pandas numbers the rows, so a name may look like an entry; then there is a header.
    Row first;
    rows = rows_;
    for (std::size_t i = 0; i + size_ <= row_count_; ++i) next_row(rows, first);
    const bool under_header = size_ > 1 && size_ <= row_count_ && width_of(first) + 1 == size_ &&
                              size_ <= 3 && first.cells.back().text == last.cells[0].text;
    const bool has_name = !matrix_entry(last.cells[0].text) && (named_rows > 1 || size_ > 3);
    rows_are_named_ = last.cells.size() > 1 && (under_header || has_name);
    if (rows_are_named_) --size_;
    check_element_count(size_, start_.at(last.line));
    if (data_rows < size_ || (options_.header_lines && data_rows > size_))
      refuse_shape(data_rows, last.line);
  }

  [[noreturn]] void refuse_shape(std::size_t rows, std::size_t line) const {
    start_.at(line).fail(
        "a matrix must be square, but this has {} rows and the last has {} entries", rows, size_);
  }

  void read_heading(const Row& row, bool is_last) {
    const std::string line = row.joined(' ');
    const std::string size = std::to_string(size_);
    const std::size_t width = row.cells.size();
    const bool fits = is_last && (width == size_ || (rows_are_named_ && width == size_ + 1));
    const bool is_title = (size_ > 1 && (line == size || line == size + ' ' + size)) ||
                          (reads_as_title(line) && !(rows_are_named_ && fits));
    const auto is_entry = [](const Cell& cell) { return matrix_entry(cell.text).has_value(); };
    const bool is_data = (is_packed(row) || std::ranges::all_of(row.cells, is_entry)) &&
                         !(size_ <= 2 && line == std::string("0 1", 2 * size_ - 1));
    if (fits && !is_title && !is_data && (size_ > 1 || rows_are_named_)) {
      for (const Cell& cell : std::span(row.cells).last(size_))
        sketch_.new_element(cell.text, row.line);
      sketch_.reading.notes.push_back(worded("line {} names the elements", {row.line}));
    } else if (is_title || options_.header_lines ||
               (size_ > 2 && width < size_ && is_wordy(line))) {
      note_title(sketch_, row.line, options_);
    } else {
      refuse_shape(row_count_, row.line);
    }
  }

  void name_elements(RowReader rows) {
    const bool columns_are_named = !sketch_.names().empty();
    if (!rows_are_named_ && !columns_are_named) sketch_.add_numbered(size_);
    ElementSet seen(size_);
    for (Row row; rows_are_named_ && next_row(rows, row);) {
      const std::string& name = row.cells[0].text;
      const Location place = start_.at(row.line);
      if (columns_are_named && !sketch_.has(name))
        place.fail("the row {} has no column of that name", excerpt(name));
      if (seen.contains(sketch_.element(name, row.line)))
        place.fail("two rows are named {}", excerpt(name));
      seen.insert(sketch_.element(name, row.line));
    }
  }

  void add_arcs(const Row& row, Element position) {
    const Location place = start_.at(row.line);
    const bool packed = is_packed(row) && !rows_are_named_;
    const std::size_t first = rows_are_named_ ? 1 : 0;
    const std::size_t count = packed ? width_of(row) : row.cells.size() - first;
    const Element from = rows_are_named_ ? sketch_.element(row.cells[0].text, row.line) : position;
    for (Element to = 0; to < count; ++to) {
      const std::string_view cell = row.cells[packed ? 0 : first + to].text;
      const auto entry = matrix_entry(packed ? cell.substr(to, 1) : cell);
      if (!entry)
        place.fail("column {} has {}, but a matrix has only 0 and 1", first + to + 1,
                   excerpt(cell));
      if (*entry) sketch_.arc(from, to, row.line);
    }
    if (count != size_)
      place.fail("this row of the matrix has {} entries, and the last has {}", count, size_);
  }

  const RowReader rows_;
  Location start_;
  const ReadOptions& options_;
  Sketch sketch_;
  std::size_t row_count_ = 0;
  std::size_t size_ = 0;
  bool rows_are_named_ = false;
};

}  // namespace

std::optional<bool> matrix_entry(std::string_view text) {
  if (text == "0" || text == "1") return text == "1";
  const std::string word = lower_case(text);
  if (word == "false" || word == "true") return word == "true";
  const auto number = whole_number(text) ? std::nullopt : real_number(text);
  return number == 0.0 || number == 1.0 ? std::optional(number == 1.0) : std::nullopt;
}

Sketch read_matrix(std::string_view text, Location start, const ReadOptions& options) {
  if (!contains(text, "[")) return MatrixReader(text, start, options).read();
  return MatrixReader(without_brackets(text), start, options).read();
}

}  // namespace pg
