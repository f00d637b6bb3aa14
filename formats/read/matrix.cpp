// Reads a square matrix of 0 and 1, where a 1 in row i and column j means i < j. Rows may be
// packed ("0110") or bracketed, as Sage and numpy print them; rows and columns may have names.
#include <fmt/format.h>

#include <algorithm>

#include "formats/read/headings.hpp"
#include "formats/read/readers.hpp"
#include "formats/text/strings.hpp"

namespace pg {
namespace {

struct MatrixRow {
  std::size_t line = 0;
  std::optional<std::string> name;
  std::vector<bool> entries;
};

bool is_packed(const Row& row) {
  const Cell& cell = row.cells[0];
  return row.cells.size() == 1 && !cell.quoted &&
         cell.text.find_first_not_of("01") == cell.text.npos;
}

std::size_t width_of(const Row& row) {
  return is_packed(row) ? row.cells[0].text.size() : row.cells.size();
}

std::string without_brackets(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    const std::string_view line = take_line(text);
    const bool bracketed =
        trim(line).starts_with('[') && line.find_first_not_of("[]01., \t") == line.npos;
    for (const char c : line) plain += bracketed && is_one_of(c, "[],") ? ' ' : c;
    plain += '\n';
  }
  return plain;
}

// The last row gives the width. Of the rows above the square, the last may name the columns.
class MatrixReader {
 public:
  MatrixReader(std::string_view text, Location start, const ReadOptions& options)
      : text_(text),
        start_(start),
        separator_(detect_separator(text)),
        sketch_(Format::matrix, start),
        skipped_lines_(options.header_lines) {}

  Sketch read() && {
    measure();
    RowReader rows(text_, separator_, start_);
    std::vector<MatrixRow> square;
    std::size_t index = 0;
    for (Row row; next_row(rows, row); ++index) {
      if (index + size_ < row_count_) {
        read_heading(row, index + size_ + 1 == row_count_);
      } else {
        square.push_back(entries_of(row));
      }
    }
    name_elements(square);
    for (const MatrixRow& row : square) add_arcs(row, &row - square.data());
    return std::move(sketch_);
  }

 private:
  bool next_row(RowReader& rows, Row& row) const {
    if (!rows.next(row)) return false;
    const auto is_filled = [](const Cell& cell) { return !cell.text.empty(); };
    row.cells.erase(row.cells.begin(), std::find_if(row.cells.begin(), row.cells.end(), is_filled));
    return true;
  }

  static bool is_all_entries(const Row& row) {
    const auto is_entry = [](const Cell& cell) { return matrix_entry(cell.text).has_value(); };
    return is_packed(row) || std::all_of(row.cells.begin(), row.cells.end(), is_entry);
  }

  void measure() {
    RowReader rows(text_, separator_, start_);
    Row last;
    std::size_t data_rows = 0;
    std::size_t named_rows = 0;
    for (Row row; next_row(rows, row); std::swap(last, row)) {
      ++row_count_;
      if (row.line <= skipped_lines_.value_or(0)) continue;
      ++data_rows;
      named_rows +=
          width_of(row) > 1 && !is_packed(row) && !matrix_entry(row.cells[0].text) ? 1 : 0;
    }
    if (data_rows == 0) start_.at(0).fail("holds no matrix");
    size_ = width_of(last);
    // pandas numbers the rows, so a name may look like an entry; then there is a header.
    Row first;
    rows = RowReader(text_, separator_, start_);
    for (std::size_t i = 0; i + size_ <= row_count_; ++i) next_row(rows, first);
    const bool under_header = size_ > 1 && size_ <= row_count_ && width_of(first) + 1 == size_ &&
                              size_ <= 3 && first.cells.back().text == last.cells[0].text;
    rows_are_named_ =
        size_ > 1 && !is_packed(last) &&
        (under_header || (!matrix_entry(last.cells[0].text) && (named_rows > 1 || size_ > 3)));
    if (rows_are_named_) --size_;
    check_element_count(size_, start_.at(last.line));
    if (data_rows < size_ || (skipped_lines_ && data_rows > size_))
      refuse_shape(data_rows, last.line);
  }

  [[noreturn]] void refuse_shape(std::size_t rows, std::size_t line) const {
    start_.at(line).fail(fmt::format(
        "a matrix must be square, but this has {} rows and the last has {} entries", rows, size_));
  }

  void read_heading(const Row& row, bool is_last) {
    std::string line;
    for (const Cell& cell : row.cells) line += (line.empty() ? "" : " ") + cell.text;
    const std::string size = std::to_string(size_);
    const bool fits =
        row.cells.size() == size_ || (rows_are_named_ && row.cells.size() == size_ + 1);
    const bool is_title = (size_ > 1 && (line == size || line == size + ' ' + size)) ||
                          (reads_as_title(line) && !(rows_are_named_ && fits && is_last));
    const bool is_data =
        is_all_entries(row) && !(size_ <= 2 && line == std::string("0 1", 2 * size_ - 1));
    if (is_last && fits && !is_title && !is_data && (size_ > 1 || rows_are_named_)) {
      for (auto cell = row.cells.end() - size_; cell != row.cells.end(); ++cell) {
        sketch_.new_element(cell->text, row.line);
      }
      sketch_.reading.notes.emplace_back(fmt::format("line {} names the elements", row.line));
    } else if (is_title || skipped_lines_ ||
               (size_ > 2 && row.cells.size() < size_ && is_wordy(line))) {
      note_title(sketch_, row.line);
    } else {
      refuse_shape(row_count_, row.line);
    }
  }

  MatrixRow entries_of(const Row& row) const {
    MatrixRow result{row.line, std::nullopt, {}};
    const Location place = start_.at(row.line);
    if (is_packed(row) && !rows_are_named_) {
      for (const char c : row.cells[0].text) result.entries.push_back(c == '1');
    } else {
      if (rows_are_named_) result.name = row.cells[0].text;
      for (std::size_t i = rows_are_named_ ? 1 : 0; i < row.cells.size(); ++i) {
        const auto entry = matrix_entry(row.cells[i].text);
        if (!entry)
          place.fail(fmt::format("column {} has {}, but a matrix has only 0 and 1", i + 1,
                                 excerpt(row.cells[i].text)));
        result.entries.push_back(*entry);
      }
    }
    if (result.entries.size() != size_) {
      place.fail(fmt::format("this row of the matrix has {} entries, and the last has {}",
                             result.entries.size(), size_));
    }
    return result;
  }

  void name_elements(const std::vector<MatrixRow>& square) {
    if (!rows_are_named_) {
      if (sketch_.names().empty()) sketch_.add_numbered(size_);
      return;
    }
    const bool columns_are_named = !sketch_.names().empty();
    ElementSet seen(size_);
    for (const MatrixRow& row : square) {
      if (columns_are_named && !sketch_.has(*row.name)) {
        start_.at(row.line).fail(
            fmt::format("the row {} has no column of that name", excerpt(*row.name)));
      }
      const Element e = sketch_.element(*row.name, row.line);
      if (seen.contains(e))
        start_.at(row.line).fail(fmt::format("two rows are named {}", excerpt(*row.name)));
      seen.insert(e);
    }
  }

  void add_arcs(const MatrixRow& row, Element position) {
    const Element from = row.name ? sketch_.element(*row.name, row.line) : position;
    for (Element to = 0; to < size_; ++to) {
      if (row.entries[to]) sketch_.arc(from, to, row.line);
    }
  }

  std::string_view text_;
  Location start_;
  char separator_;
  Sketch sketch_;
  std::optional<std::size_t> skipped_lines_;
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
  if (!number || (*number != 0 && *number != 1)) return std::nullopt;
  return *number == 1;
}

Sketch read_matrix(std::string_view text, Location start, const ReadOptions& options) {
  if (text.find('[') == text.npos) return MatrixReader(text, start, options).read();
  return MatrixReader(without_brackets(text), start, options).read();
}

}  // namespace pg
