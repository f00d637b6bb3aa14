// A leading row whose names occur again is data. Any other is judged by its words, beside the
// rows under it.
#include "formats/read/table_layout.hpp"

#include <algorithm>
#include <set>

#include "formats/text/strings.hpp"

namespace pg {
namespace {

// What the rows under one row are like.
struct RowsBelow {
  std::size_t count = 0;
  bool share_a_name = false;
  bool share_a_word = false;
  bool numeric = true;
  std::set<std::size_t> numbers;  // at most max_elements + 1 of them
  bool have_capitals = false;
};

std::optional<std::size_t> number_in(std::string_view cell) {
  if (cell.ends_with(".0")) cell.remove_suffix(2);
  return whole_number(cell);
}

std::vector<std::string> filled_cells(const Row& row) {
  std::vector<std::string> names;
  for (const Cell& cell : row.cells) {
    if (!cell.text.empty()) names.push_back(cell.text);
  }
  return names;
}

// A header that is repeated, as in joined files, is left out.
RowsBelow survey(RowReader rows, const std::vector<std::string>& names) {
  const std::set<std::string> wanted(names.begin(), names.end());
  RowsBelow below;
  for (Row row; rows.next(row);) {
    if (columns_named_by(row) && filled_cells(row) == names) continue;
    ++below.count;
    for (const Cell& cell : row.cells) {
      if (cell.text.empty() || cell.text == "{}") continue;
      const auto number = number_in(cell.text);
      if (wanted.contains(number ? std::to_string(*number) : cell.text) ||
          wanted.contains(cell.text)) {
        below.share_a_name = true;
        below.share_a_word |= is_wordy(cell.text);
      }
      below.numeric &= number.has_value();
      if (number && below.numbers.size() <= max_elements) below.numbers.insert(*number);
      below.have_capitals |= lower_case(cell.text) != cell.text;
    }
  }
  return below;
}

// Programs' files often open with "n" or "n m": the numbers of elements and pairs.
bool may_be_sizes(const std::vector<std::string>& names, const RowsBelow& below) {
  const auto size = whole_number(names[0]);
  if (!size || !below.numeric || below.numbers.empty() || *size < *below.numbers.rbegin())
    return false;
  if (*size < below.numbers.size()) return false;
  if (names.size() == 2) return whole_number(names[1]) == below.count;
  return names.size() == 1 && !(below.share_a_name && below.numbers.size() == *size);
}

// Short names that programs and people give to columns.
bool may_be_short_header(const std::string& both, char separator, const RowsBelow& below) {
  if (both == "0,1") return !below.numeric && below.numbers.empty();
  if (both == "A,B" || both == "X,Y") return !below.have_capitals;
  if (both == "V1,V2" || both == "X1,X2") return true;
  return separator != blank_separator && (both == "x,y" || both == "u,v" || both == "i,j");
}

enum class RowRole { title, header, data };

RowRole role_of(const Row& row, const RowReader& rest, char separator, Location place) {
  const std::vector<std::string> names = filled_cells(row);
  std::string line = names[0];
  for (std::size_t i = 1; i < names.size(); ++i) line += separator + names[i];
  const RowsBelow below = survey(rest, names);

  if (const auto columns = columns_named_by(row)) {
    const std::vector<std::string> two = {row.cells[columns->lower].text,
                                          row.cells[columns->upper].text};
    if (!below.share_a_name || !survey(rest, two).share_a_name) {
      const bool usual_as_name = two[0] == "bottom" || two[0] == "low" || two[0] == "start";
      if (usual_as_name && names.size() == 2 && (!below.numeric || below.count == 0)) {
        refuse_doubtful_heading(line, "a header", "a pair", place);
      }
      return RowRole::header;
    }
    if (names.size() == 2) return RowRole::data;
  }
  if (below.count == 0) return RowRole::data;
  if (may_be_sizes(names, below)) refuse_doubtful_heading(line, "a line of sizes", "data", place);
  const bool wordy = std::any_of(names.begin(), names.end(), is_wordy);
  Row next;
  RowReader under_next = rest;
  under_next.next(next);
  const bool above_header =
      wordy && columns_named_by(next) && !survey(under_next, filled_cells(next)).share_a_word;
  if (above_header && !below.share_a_name) return RowRole::title;
  if (names.size() == 1) {
    if (below.share_a_name || (row.cells.back().quoted && !is_wordy(line))) return RowRole::data;
    return lone_name_is_title(line, place) ? RowRole::title : RowRole::data;
  }
  // A title may hold a number that is an element too.
  const bool is_prose = above_header || separator == blank_separator || names.size() > 2;
  const bool stands_apart = names.size() > 2 ? !below.share_a_word : !below.share_a_name;
  if (wordy && is_prose && stands_apart && reads_as_title(line)) return RowRole::title;
  // pandas leaves the header of its index column empty.
  const bool over_index =
      row.cells.size() == 3 && row.cells[0].text.empty() && !next.cells[0].text.empty();
  if (names.size() == 2 && names[0] != names[1] && over_index) return RowRole::header;
  if (below.share_a_name || names.size() > 2) return RowRole::data;
  if (below.numeric && !number_in(names[0]) && !number_in(names[1])) return RowRole::header;
  if (wordy || may_be_short_header(names[0] + ',' + names[1], separator, below)) {
    refuse_doubtful_heading(line, "a header", "a pair", place);
  }
  return RowRole::data;
}

void choose_columns(TableLayout& layout, RowReader rows) {
  if (layout.header) {
    const std::vector<Cell>& cells = layout.header->cells;
    std::optional<PairColumns> named = columns_named_by(*layout.header);
    if (!named && filled_cells(*layout.header).size() == 2 &&
        !cells[cells.size() - 2].text.empty()) {
      named = PairColumns{cells.size() - 2, cells.size() - 1};
    }
    if (named) {
      layout.columns = *named;
      layout.other_columns_ignored = true;
      return;
    }
  }
  // A spreadsheet's table need not start in its first column.
  std::optional<std::size_t> margin;
  for (Row row; margin != 0 && rows.next(row);) {
    if (row.line < layout.first_data_line) continue;
    std::size_t empty = 0;
    while (row.cells[empty].text.empty()) ++empty;
    margin = std::min(margin.value_or(empty), empty);
  }
  layout.columns = {margin.value_or(0), margin.value_or(0) + 1};
}

}  // namespace

TableLayout find_table_layout(std::string_view text, char separator, Location start,
                              const ReadOptions& options) {
  TableLayout layout;
  RowReader rows(text, separator, start);
  Row row;
  if (options.header_lines) {
    layout.first_data_line = *options.header_lines + 1;
    for (; rows.next(row) && row.line < layout.first_data_line;) layout.header = row;
    if (layout.header && filled_cells(*layout.header).size() < 2) layout.header.reset();
  } else {
    while (!layout.header && layout.title_lines.size() < max_title_lines && rows.next(row)) {
      const RowRole role = role_of(row, rows, separator, start.at(row.line));
      if (role == RowRole::data) break;
      layout.first_data_line = row.line + 1;
      if (role == RowRole::title) layout.title_lines.push_back(row.line);
      if (role == RowRole::header) layout.header = row;
    }
  }
  choose_columns(layout, RowReader(text, separator, start));
  return layout;
}

}  // namespace pg
