// Reads a table with a pair in each row, as pandas, networkx, R and spreadsheets write it. A row
// with one name is a lone element.
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "formats/read/brackets.hpp"
#include "formats/read/headings.hpp"
#include "formats/text/strings.hpp"
#include "formats/text/unicode.hpp"

namespace pg {
namespace {

enum class FirstRow { data, named_header, header, header_or_pair, sizes_or_data };

// A row whose names occur again is data. Any other is judged by its words, beside the rest.
FirstRow role_of(const Row& row, RowReader rest) {
  using enum FirstRow;
  const auto columns = columns_named_by(row);
  std::vector<std::string> names = row.filled();
  if (columns) names = {row.cells[columns->lower].text, row.cells[columns->upper].text};
  std::set<std::string, std::less<>> below;
  std::size_t pairs = 0;
  std::size_t largest = 0;  // a word is larger than any number
  std::size_t margin = 0;
  for (Row next; below.size() <= 3 * max_elements && rest.next(next); margin = next.margin()) {
    if (columns && std::ranges::is_permutation(next.filled(), row.filled())) continue;
    pairs += next.cells.size() > 1 ? 1 : 0;
    for (const std::string& name : next.filled()) below.emplace(without_zero_fraction(name));
  }
  below.erase("{}");
  for (const auto& name : below) largest = std::max(largest, whole_number(name).value_or(SIZE_MAX));
  const auto none_below_is = [&](bool (*kind)(char)) {
    return std::ranges::none_of(below, [&](const std::string& name) { return kind(name[0]); });
  };
  const bool recurs = below.contains(without_zero_fraction(names[0])) ||
                      below.contains(without_zero_fraction(names.back()));
  const bool is_usual_name = is_listed(names[0], " bottom low start ") && none_below_is(is_digit);
  if (columns) return recurs ? data : is_usual_name ? header_or_pair : named_header;
  if (names.size() > 2 || below.empty()) return data;
  // Programs' files often open with "n" or "n m": the numbers of elements and pairs.
  if (const auto size = whole_number(names[0]);
      pairs > 0 && size >= std::max(largest, below.size())) {
    if (names.size() == 2 ? whole_number(names[1]) == pairs : size != below.size() || !recurs)
      return sizes_or_data;
  }
  // pandas leaves the header of its index column empty.
  if (names[0] != names.back() && row.cells.size() == 3 && row.margin() > margin) return header;
  if (names.size() == 1 || recurs) return data;
  if (largest < SIZE_MAX && !real_number(names[0]) && !real_number(names[1])) return header;
  const std::string both = row.joined(',');
  if (both == "0,1") return none_below_is(is_digit) ? header_or_pair : data;
  if (both == "A,B" || both == "X,Y") return none_below_is(is_capital) ? header_or_pair : data;
  const bool is_typed =
      rest.separator() == blank_separator && !std::ranges::all_of(below, is_wordy);
  const char* const short_headers = is_typed ? " V1,V2 X1,X2 " : " V1,V2 X1,X2 x,y u,v i,j ";
  return is_listed(both, short_headers) || is_wordy(both) ? header_or_pair : data;
}

class PairTable {
 public:
  PairTable(std::string_view text, Location start, const ReadOptions& options)
      : options_(options),
        rows_(text, options.format == Format::tsv ? '\t' : detect_separator(text), start),
        sketch_(Format::relations, start),
        header_(take_given_header(rows_, options)) {
    if (!header_ && options.header_lines != 0U) find_header(start.line > 1 || options.header_lines);
    choose_columns();
  }

  Sketch read(Location file) && {
    std::size_t count = 0;
    bool has_relation = false;  // or under a header an empty cell, which says that there is none
    for (Row row; rows_.next(row);) {
      place_ = rows_.place_of(row);
      if (is_named_ && row.filled() == header_->filled()) continue;  // as in joined files
      if (count++ > 0) check_not_header(row);
      check_width(row);
      if (Row next; count == 1 && !header_ && !RowReader(rows_).next(next)) check_only_row(row);
      has_relation |= add(row) || (is_named_ && row.ends_in_separator);
    }
    const std::vector<std::string>& names = sketch_.names();
    if (names.empty() && header_) file.fail("holds no poset, only a title or a header");
    if (!options_.format && (!has_relation || (names.size() == 1 && !header_)))
      check_single(file, count);
    sketch_.sort_if_numeric();
    return std::move(sketch_);
  }

 private:
  // Header lines that the user gave may be those of a title alone.
  void find_header(bool under_title) {
    RowReader rest = rows_;
    Row row;
    const FirstRow role = rest.next(row) ? role_of(row, rest) : FirstRow::data;
    if (role == FirstRow::data) return;
    const char* const heading = role == FirstRow::sizes_or_data ? "a line of sizes" : "a header";
    if (options_.header_lines && role != FirstRow::named_header)
      return sketch_.warn(worded("line {} may be {}; if so, give {}",
                                 {row.line, heading, suggest(Setting::header_lines, row.line)}));
    if (role >= FirstRow::header_or_pair)
      refuse_doubtful_heading(row.joined(rest.separator()), heading, rest.place_of(row));
    if (role == FirstRow::header || !(under_title || columns_named_by(row)->are_usual))
      sketch_.warn(skipped_as(heading, row.line));
    header_ = row;
    rows_ = rest;
  }

  void choose_columns() {
    // A spreadsheet's table need not start in its first column.
    std::size_t margin = max_text_bytes;
    Row row;
    for (RowReader rows = rows_; margin > 0 && rows.next(row);)
      margin = std::min(margin, row.margin());
    const auto named = header_ ? columns_named_by(*header_) : std::nullopt;
    is_named_ = named.has_value();
    if (!named && header_ && header_->filled().size() != 2) header_.reset();
    if (header_) margin = header_->cells.size() - 2;
    columns_ = named.value_or(PairColumns{margin, margin + 1});
    if (header_) {
      const auto order =
          header_->cells[columns_.lower].text + " < " + header_->cells[columns_.upper].text;
      sketch_.reading.notes.push_back(worded("line {} is a header: {}", {header_->line, order}));
    }
    for (RowReader rows = rows_; !has_fractions_ && rows.next(row);) {
      for (const std::size_t column : {columns_.lower, columns_.upper}) {
        const std::string_view name = without_zero_fraction(cell(row, column).text);
        has_fractions_ |= contains(name, ".") && real_number(name);
      }
    }
  }

  static const Cell& cell(const Row& row, std::size_t column) {
    static const Cell empty;
    return column < row.cells.size() ? row.cells[column] : empty;
  }

  // Sorting a file, or joining two, leaves a header among the rows.
  void check_not_header(const Row& row) const {
    const auto is_data = [&](const Cell& one) { return one.quoted || sketch_.has(one.text); };
    if (std::ranges::any_of(row.cells, is_data) || !is_wordy(row.joined(','))) return;
    if (is_named_ ? std::ranges::is_permutation(row.filled(), header_->filled())
                  : columns_named_by(row).value_or(PairColumns{}).are_usual)
      place_.fail("this is a header among the rows; move it to the top, or put names in quotes");
  }

  void check_width(const Row& row) {
    const std::size_t count = row.cells.size();
    const std::size_t width = header_ ? header_->cells.size() : columns_.upper + 1;
    const bool by_blanks = rows_.separator() == blank_separator;
    const std::string& extra = cell(row, width).text;
    if (count == width + 1 && (extra == "{}" || (by_blanks && extra.starts_with("{'")))) return;
    if (count == width + 1 && by_blanks && !header_ && is_edge_data(extra))
      return sketch_.warn("the numbers after the pairs are skipped as weights");
    // Without separators to count, nothing tells which cell is missing.
    const bool has_gap = by_blanks && count < width && std::max(columns_.lower, columns_.upper) > 1;
    if (header_ && (count > width || has_gap))
      place_.fail("{} columns under a header of {}{}", count, width,
                  by_blanks ? "; what pandas or R prints is not read, so save it as CSV" : "");
    if (count > width)
      place_.fail("{} columns, not 2; write a < b < c, or head two of them 'source' and 'target'",
                  count - columns_.lower);
  }

  // "{a, b}" is no whole poset, and "Order {{a,b},{a,c}}" is no pair.
  void check_only_row(const Row& row) const {
    const auto& [first, last] = std::tie(row.cells[0].text, row.cells.back().text);
    if (row.cells[0].quoted || row.cells.back().quoted) return;
    if (first == last ? contains(last, ",") : is_nested(first) != is_nested(last))
      refuse_structure(row.joined(' '), place_);
  }

  // Nearly any line is a row of one cell, so that must look like a name and nothing else.
  void check_lone(const std::string& name) const {
    if (has_relation_sign(name))
      place_.fail("{} is a typed relation; remove the header, or put it in quotes", excerpt(name));
    if (bracketed_length(name) != name.size() && name.find_first_of(",;|\t =") != name.npos)
      place_.fail("{} may be one name or two; quote it, or keep to one separator", excerpt(name));
    check_bare_name(name, place_);
  }

  // A header or the format vouches for the cells between separators.
  void check_bare(const std::string& name) const {
    const bool is_cell = rows_.separator() != blank_separator;
    const bool is_csv = options_.format == Format::csv || options_.format == Format::tsv;
    if (is_missing_value_mark(name))
      place_.fail("{} may be a name or a missing value; quote it, or leave it out", excerpt(name));
    if (is_cell && is_blank_or_comment(name) && starts_with_marked_name(name)) {
      if (!is_csv) refuse_marked_name(name, place_, "; or give " + suggest(Format::csv));
    } else if (!is_cell || !(is_csv || header_) || is_one_of(name[0], "([{#.") ||
               contains(name, "\"")) {
      check_bare_name(name, place_);
    }
    if (!is_cell && contains(name, "=")) refuse_structure(name, place_);
  }

  Element element_in(const Cell& cell) {
    std::string name(cell.quoted || has_fractions_ ? cell.text : without_zero_fraction(cell.text));
    if (cell.quoted && name.starts_with('\'') && needs_formula_guard(name)) name.erase(0, 1);
    if (!cell.quoted && !sketch_.has(name)) check_bare(name);
    return sketch_.element(name, place_.line);
  }

  // Returns whether the row is a pair.
  bool add(const Row& row) {
    const Cell& lower = cell(row, columns_.lower);
    const Cell& upper = cell(row, columns_.upper);
    // Gephi's tables say so in a column "Type".
    for (const Cell& other : row.cells) {
      if (&other != &lower && &other != &upper && lower_case(other.text) == "undirected")
        place_.fail("this edge is undirected, so it gives no order");
    }
    const Cell& last = row.cells.back();
    if (lower.text.empty() && upper.text.empty())
      place_.fail("{} is outside the two columns of the pairs", excerpt(last.text));
    if (row.cells.size() == 1 && !row.ends_in_separator && !last.quoted && !sketch_.has(last.text))
      check_lone(last.text);
    const Element first = element_in(lower.text.empty() ? upper : lower);
    if (lower.text.empty() || upper.text.empty()) return false;
    sketch_.arc(first, element_in(upper), row.line);
    return true;
  }

  // Text in any unknown format is a list of names, so only one plain word may stand alone.
  void check_single(Location file, std::size_t rows) const {
    static const Pattern words(R"([\w .']*)");
    const char* const cause = "no line holds a relation such as a < b or a,b; {}";
    if (sketch_.names().size() < rows ||
        !words.matches(fmt::to_string(fmt::join(sketch_.names(), " "))))
      file.fail(cause, "a matrix needs a 0 or 1 in every cell, and other notations are not read");
    if (rows > 1) file.fail(cause, "for an antichain give " + suggest(Format::relations));
  }

  const ReadOptions& options_;
  RowReader rows_;  // at the data
  Sketch sketch_;
  std::optional<Row> header_;
  bool is_named_ = false;  // the header says which two columns count
  PairColumns columns_;
  bool has_fractions_ = false;
  Location place_;  // of the row at hand
};

}  // namespace

Sketch read_pair_table(std::string_view text, Location start, const ReadOptions& options) {
  return PairTable(text, start, options).read(start);
}

}  // namespace pg
