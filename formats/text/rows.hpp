// Splits delimited text into rows of cells: CSV, TSV, and columns set off by blanks.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/base/location.hpp"

namespace pg {

struct Cell {
  std::string text;  // trimmed, unless it was quoted
  bool quoted = false;
};

struct Row {
  std::size_t line = 0;
  std::vector<Cell> cells;  // never empty, and neither is the last cell
  bool ends_in_separator = false;

  std::size_t margin() const;               // the empty cells in front
  std::vector<std::string> filled() const;  // the text of the others
  std::string joined(char separator) const;
};

// The separator that stands for any run of blanks. It keeps "(0, 1)" and "{0 1}" in one cell.
inline constexpr char blank_separator = ' ';

// Of '\t', ';', ',', '|' and blank_separator, the one that splits most of the first lines; or the
// one that Excel's line "sep=;" names.
char detect_separator(std::string_view text);

// Skips comment lines, rows without content and "sep=" lines. Quotes follow RFC 4180.
class RowReader {
 public:
  // `text` comes from TextInput, begins at `start` and must outlive the reader.
  RowReader(std::string_view text, char separator, Location start)
      : rest_(text), separator_(separator), place_(start) {}

  // False at the end. Throws InputError on a quote that is not closed.
  bool next(Row& row);
  char separator() const { return separator_; }
  Location place_of(const Row& row) const { return place_.at(row.line); }

 private:
  void skip_padding();
  Cell take_cell();

  std::string_view rest_;
  char separator_;
  Location place_;
};

// Removes the quoted string that `text` starts with, in which a doubled quote stands for one.
std::string take_quoted(std::string_view& text, Location place);
// The reverse, with double quotes.
std::string in_quotes(std::string_view text);
// Whether a spreadsheet would run this as a formula, once any apostrophes and blanks in front are
// gone. Such a cell is written with one more apostrophe, and read with one less.
bool needs_formula_guard(std::string_view text);

}  // namespace pg
