// Tells a title or a header above the data from the data itself, by its words.
#pragma once

#include <optional>
#include <string_view>

#include "formats/read/sketch.hpp"
#include "formats/text/rows.hpp"

namespace pg {

// No more lines than this are taken for titles unless the user says so.
inline constexpr std::size_t max_title_lines = 10;

// "Hasse diagram", "My example:", "Saved on 3 May".
bool reads_as_title(std::string_view line);
// Whether a line is a command copied from a session of GAP, Sage or Python.
bool starts_with_prompt(std::string_view line);
// Whether a name has three letters in a row, as "root" has and "x1" has not.
bool is_wordy(std::string_view name);

// What R, pandas and spreadsheets put in an empty cell: "NA", "NaN", "None", ...
bool is_missing_value_mark(const std::string& text);

// Throws InputError on an unquoted name that would be skipped at the start of a line.
void check_not_comment(const Cell& name, Location place);

// Decides on a leading line with one name that occurs nowhere else: true for a title and false for
// a lone element. Throws InputError if it could well be either.
bool lone_name_is_title(std::string_view name, Location place);
[[noreturn]] void refuse_doubtful_heading(std::string_view line, std::string_view heading,
                                          std::string_view data, Location place);
void note_title(Sketch& sketch, std::size_t line);

struct PairColumns {
  std::size_t lower = 0;
  std::size_t upper = 1;
};
// The two columns that a header names, such as "source,target" or "Upper;Lower".
std::optional<PairColumns> columns_named_by(const Row& header);
// Whether a line is such a header, with a separator other than blanks.
bool is_table_header(std::string_view line);

}  // namespace pg
