// Tells data from what only stands above it, such as titles and headers, by its words.
#pragma once

#include "formats/read/names.hpp"
#include "formats/read/readers.hpp"
#include "formats/text/rows.hpp"

namespace pg {

// The lines of a text, less the blank ones, comments, and the header lines that the user gave.
class DataLines {
 public:
  DataLines(std::string_view text, Location start, const ReadOptions& options)
      : rest_(text), place_(start.at(start.line - 1)), skipped_(options.header_lines.value_or(0)) {}

  std::optional<std::string_view> next();
  Location place() const { return place_; }  // of the line that next() gave last
  // Whether `name` stands as a whole word in a line that is to come.
  bool mention(std::string_view name) const;

 private:
  std::string_view rest_;
  Location place_;
  std::size_t skipped_;
};

// "Hasse diagram", "My example:", "Saved on 3 May".
bool reads_as_title(std::string_view line);
// Whether a line is a command copied from a session of GAP, Sage or Python.
bool starts_with_prompt(std::string_view line);
[[noreturn]] void refuse_doubtful_heading(std::string_view line, const char* what, Location place);
// The warning for a line that is skipped on a guess.
Message skipped_as(std::string_view heading, std::size_t line);
// Passes the header lines that the user gave, and returns the last row among them.
std::optional<Row> take_given_header(RowReader& rows, const ReadOptions& options);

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
