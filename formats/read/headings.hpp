// Tells data from what only stands among it, such as titles, headers and comments, by its words.
#pragma once

#include "formats/read/readers.hpp"
#include "formats/text/rows.hpp"

namespace pg {

// No more lines than this are taken for titles unless the user says so.
inline constexpr std::size_t max_title_lines = 10;

// The lines of a text, less the blank ones, comments, and the header lines that the user gave.
class DataLines {
 public:
  DataLines(std::string_view text, Location start, const ReadOptions& options)
      : rest_(text), place_(start.at(start.line - 1)), skipped_(options.header_lines.value_or(0)) {}

  std::optional<std::string_view> next();
  Location place() const { return place_; }  // of the line that next() gave last

 private:
  std::string_view rest_;
  Location place_;
  std::size_t skipped_;
};

// "Hasse diagram", "My example:", "Saved on 3 May".
bool reads_as_title(std::string_view line);
// Whether a line is a command copied from a session of GAP, Sage or Python.
bool starts_with_prompt(std::string_view line);
// Whether a name has three letters in a row, as "root" has and "x1" has not.
bool is_wordy(std::string_view name);
// What R, pandas and spreadsheets put in an empty cell: "NA", "NaN", "None", ...
bool is_missing_value_mark(std::string_view text);
// Throws InputError on an unquoted name that would be skipped at the start of a line.
void check_not_comment(const Cell& name, Location place);

// Decides on a leading line with one name that occurs nowhere else: true for a title and false for
// a lone element. Throws InputError if it could well be either.
bool lone_name_is_title(std::string_view name, Location place);
[[noreturn]] void refuse_doubtful_heading(std::string_view line, std::string_view heading,
                                          std::string_view data, Location place);
// The warning for a line that is skipped on a guess.
Message skipped_as(std::string_view heading, std::size_t line);
void note_title(Sketch& sketch, std::size_t line, const ReadOptions& options);

struct PairColumns {
  std::size_t lower = 0;
  std::size_t upper = 1;
  bool are_usual = false;  // headed as programs head them, so that the header is beyond doubt
};
// The two columns that a header names, such as "source,target" or "Upper;Lower".
std::optional<PairColumns> columns_named_by(const Row& header);
// Whether a line is such a header, with a separator other than blanks.
bool is_table_header(std::string_view line);

}  // namespace pg
