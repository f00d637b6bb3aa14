// Reads a table with a pair in each row, as pandas, networkx, R and spreadsheets write it. A row
// with one name is a lone element.
#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <set>

#include "formats/read/brackets.hpp"
#include "formats/read/headings.hpp"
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
  return whole_number(cell.substr(0, cell.size() - (cell.ends_with(".0") ? 2 : 0)));
}

// A header that is repeated, as in joined files, is left out.
RowsBelow survey(RowReader rows, const std::vector<std::string>& names) {
  const std::set<std::string> wanted(names.begin(), names.end());
  RowsBelow below;
  for (Row row; rows.next(row);) {
    if (row.filled() == names && columns_named_by(row)) continue;
    ++below.count;
    for (const std::string& name : row.filled()) {
      if (name == "{}") continue;
      const auto number = number_in(name);
      const bool shared =
          wanted.contains(name) || (number && wanted.contains(std::to_string(*number)));
      below.share_a_name |= shared;
      below.share_a_word |= shared && is_wordy(name);
      below.numeric &= number.has_value();
      if (number && below.numbers.size() <= max_elements) below.numbers.insert(*number);
      below.have_capitals |= std::ranges::any_of(name, is_capital);
    }
  }
  return below;
}

// Programs' files often open with "n" or "n m": the numbers of elements and pairs.
bool may_be_sizes(const std::vector<std::string>& names, const RowsBelow& below) {
  const auto size = whole_number(names[0]);
  if (!size || !below.numeric || below.numbers.empty()) return false;
  if (*size < std::max(*below.numbers.rbegin(), below.numbers.size())) return false;
  if (names.size() == 2) return whole_number(names[1]) == below.count;
  return names.size() == 1 && !(below.share_a_name && below.numbers.size() == *size);
}

// Short names that programs and people give to columns.
bool may_be_short_header(const std::string& both, char separator, const RowsBelow& below) {
  if (both == "0,1") return !below.numeric && below.numbers.empty();
  if (both == "A,B" || both == "X,Y") return !below.have_capitals;
  return is_listed(both, " V1,V2 X1,X2 ") ||
         (separator != blank_separator && is_listed(both, " x,y u,v i,j "));
}

enum class RowRole { title, header, data };

// A leading row whose names occur again is data. Any other is judged by its words, beside the rows
// under it.
RowRole role_of(const Row& row, const RowReader& rest) {
  const std::vector<std::string> names = row.filled();
  const std::string line = row.joined(rest.separator());
  const Location place = rest.place_of(row);
  const RowsBelow below = survey(rest, names);

  if (const auto columns = columns_named_by(row)) {
    const std::string& lower = row.cells[columns->lower].text;
    if (!below.share_a_name ||
        !survey(rest, {lower, row.cells[columns->upper].text}).share_a_name) {
      const bool usual_as_name = is_listed(lower, " bottom low start ") && names.size() == 2;
      if (!usual_as_name || (below.numeric && below.count > 0)) return RowRole::header;
      refuse_doubtful_heading(line, "a header", "a pair", place);
    }
    if (names.size() == 2) return RowRole::data;
  }
  if (below.count == 0) return RowRole::data;
  if (may_be_sizes(names, below)) refuse_doubtful_heading(line, "a line of sizes", "data", place);
  const bool wordy = std::ranges::any_of(names, is_wordy);
  Row next;
  RowReader under_next = rest;
  under_next.next(next);
  const bool above_header =
      wordy && columns_named_by(next) && !survey(under_next, next.filled()).share_a_word;
  if (above_header && !below.share_a_name) return RowRole::title;
  if (names.size() == 1) {
    if (below.share_a_name || (row.cells.back().quoted && !wordy)) return RowRole::data;
    return lone_name_is_title(line, place) ? RowRole::title : RowRole::data;
  }
  // A title may hold a number that is an element too.
  const bool is_prose = above_header || rest.separator() == blank_separator || names.size() > 2;
  const bool stands_apart = names.size() > 2 ? !below.share_a_word : !below.share_a_name;
  if (wordy && is_prose && stands_apart && reads_as_title(line)) return RowRole::title;
  // pandas leaves the header of its index column empty.
  const bool over_index = row.cells.size() == 3 && row.margin() > 0 && next.margin() == 0;
  if (names.size() == 2 && names[0] != names[1] && over_index) return RowRole::header;
  if (below.share_a_name || names.size() > 2) return RowRole::data;
  if (below.numeric && !number_in(names[0]) && !number_in(names[1])) return RowRole::header;
  if (!wordy && !may_be_short_header(row.joined(','), rest.separator(), below))
    return RowRole::data;
  refuse_doubtful_heading(line, "a header", "a pair", place);
}

// What networkx writes after a pair: a dict of attributes, or a weight such as 1.0.
bool is_edge_data(std::string_view text) {
  return text == "{}" || text.starts_with("{'") || (contains(text, ".") && real_number(text));
}

// pandas writes a column of whole numbers as "2.0" once it has a gap.
bool is_whole_float(std::string_view text) {
  take_prefix(text, "-");
  return text.ends_with(".0") && whole_number(text.substr(0, text.size() - 2));
}

bool has_colon(const Cell* cell) { return cell && !cell->quoted && contains(cell->text, ":"); }

class PairTable {
 public:
  PairTable(std::string_view text, Location start, const ReadOptions& options)
      : separator_(options.format == Format::tsv ? '\t' : detect_separator(text)),
        table_(text, separator_, start),
        sketch_(Format::relations, start) {
    find_header(options);
    choose_columns(options.header_lines.has_value());
  }

  Sketch read(Location file, bool detected) && {
    for_each_row([&](const Row& row) {
      for (const Cell* const cell : cells_of(row))
        has_fractions_ |= cell && !is_whole_float(cell->text) && is_edge_data(cell->text);
    });
    for_each_row([&](const Row& row) { add(row); });
    const std::vector<std::string>& names = sketch_.names();
    if (names.empty()) file.fail("holds no poset, only a title or a header");
    detected &= !header_;
    // "Order {{a,b},{a,c}}" is no pair either.
    if (pairs_ == 0 || (rows_ == 1 && is_nested(names.front()) != is_nested(names.back())))
      for_each_row([&](const Row& row) { check_lone(row, detected && pairs_ == 0); });
    if (detected && names.size() == 1 && pairs_ < rows_ && pairs_ > 0)
      file.fail("one name fills the whole table; a matrix needs a 0 or 1 in every cell");
    if (detected && keyed_rows_ == rows_)
      file.fail(
          "each line may be a pair or a list such as a: b, c; write a list as a < b, c, or give " +
          suggest(Format::csv));
    sketch_.sort_if_numeric();
    return std::move(sketch_);
  }

 private:
  void find_header(const ReadOptions& options) {
    RowReader rows = table_;
    Row row;
    if (options.header_lines) {
      for (skipped_lines_ = *options.header_lines; rows.next(row) && row.line <= skipped_lines_;)
        header_ = row.filled().size() < 2 ? std::nullopt : std::optional(row);
      return;
    }
    while (!header_ && sketch_.reading.notes.size() < max_title_lines && rows.next(row)) {
      const RowRole role = role_of(row, rows);
      if (role == RowRole::data) break;
      skipped_lines_ = row.line;
      if (role == RowRole::title) note_title(sketch_, row.line, options);
      if (role == RowRole::header) header_ = row;
    }
  }

  void choose_columns(bool header_is_given) {
    // A spreadsheet's table need not start in its first column.
    std::size_t margin = INT32_MAX;
    RowReader rows = table_;
    for (Row row; margin > 0 && rows.next(row);) {
      if (row.line > skipped_lines_) margin = std::min(margin, row.margin());
    }
    columns_ = {margin, margin + 1};
    if (!header_) return;
    const std::vector<Cell>& cells = header_->cells;
    const std::optional<PairColumns> named = columns_named_by(*header_);
    header_chooses_ = named || cells.size() == header_->margin() + 2;
    Message note = worded("line {} is a header", {header_->line});
    if (header_chooses_) {
      columns_ = named.value_or(PairColumns{cells.size() - 2, cells.size() - 1});
      note += ": " + cells[columns_.lower].text + " < " + cells[columns_.upper].text;
    }
    sketch_.reading.notes.push_back(note);
    if (!header_is_given && !columns_.are_usual)
      sketch_.warn(skipped_as("a header", header_->line));
  }

  void for_each_row(const std::function<void(const Row&)>& visit) {
    RowReader rows = table_;
    const bool may_repeat = header_ && columns_named_by(*header_);
    for (Row row; rows.next(row);) {
      place_ = rows.place_of(row);
      if (row.line > skipped_lines_ && !(may_repeat && row.filled() == header_->filled()))
        visit(row);
    }
  }

  // The lower and the upper; null where empty.
  std::array<const Cell*, 2> cells_of(const Row& row) const {
    const auto at = [&](std::size_t i) {
      return i < row.cells.size() && !row.cells[i].text.empty() ? &row.cells[i] : nullptr;
    };
    return {at(columns_.lower), at(columns_.upper)};
  }

  void check_width(const Row& row) {
    const std::size_t count = row.cells.size();
    const std::size_t width = header_chooses_ ? header_->cells.size() : columns_.upper + 1;
    const std::string extra = count > width ? row.cells[width].text : "";
    if (extra == "{}" && count == width + 1) return;
    if (separator_ == blank_separator && extra.starts_with("{'")) return;
    if (separator_ == blank_separator && count == width + 1 && is_edge_data(extra))
      return sketch_.warn("the numbers after the pairs are skipped as weights");
    // Without separators to count, nothing tells which cell is missing.
    const bool has_gap = separator_ == blank_separator && count < width &&
                         std::max(columns_.lower, columns_.upper) > 1;
    if (header_chooses_ && (count > width || has_gap))
      place_.fail("{} columns under a header of {}", count, width);
    if (count <= width) return;
    place_.fail(
        "{} columns, where a pair has 2; write a chain as a < b < c, or head the two columns that "
        "count 'source' and 'target'",
        count - columns_.lower);
  }

  Element element_in(const Cell& cell) {
    std::string name = cell.text;
    if (!cell.quoted && is_missing_value_mark(name))
      place_.fail("{} may be a name or a missing value; put it in quotes, or leave the cell empty",
                  excerpt(name));
    check_not_comment(cell, place_);
    if (!cell.quoted && separator_ == blank_separator && is_one_of(name.back(), ":,;"))
      place_.fail(
          "{} ends in a separator that the other lines do not use; write a < b, or put the name in "
          "quotes",
          excerpt(name));
    if (cell.quoted && name.starts_with('\'') && needs_formula_guard(name)) name.erase(0, 1);
    if (!cell.quoted && !has_fractions_ && is_whole_float(name)) name.resize(name.size() - 2);
    return sketch_.element(name, place_.line);
  }

  // A row of one cell that another separator would split is a pair gone wrong.
  void check_unsplit(const std::string& name) const {
    if (name.starts_with("[[") || name.starts_with("[(")) refuse_structure(name, place_);
    if (header_ && has_relation_sign(name))
      place_.fail("{} is a typed relation under the header of a table; remove the header",
                  excerpt(name));
    Row row;
    if (contains(name, "\"") || !RowReader(name, detect_separator(name), place_).next(row)) return;
    if (row.cells.size() == 1 || bracketed_length(name) == name.size()) return;
    place_.fail(
        "{} may be one name or a pair with another separator; put it in quotes, or use one "
        "separator throughout",
        excerpt(name));
  }

  // Rows that have two cells by chance, as two formats of networkx do.
  void check_not_markup(const Cell& lower, const std::string& upper) const {
    const auto both = [&] { return excerpt(lower.text + separator_ + upper); };
    if (!lower.quoted && is_unclosed(lower.text) && is_one_of(upper.back(), ")]}"))
      place_.fail("{} splits inside brackets; leave them out, or put the name in quotes", both());
    if (separator_ != blank_separator) return;
    const bool is_attributes = upper[0] == '{' && is_edge_data(upper) && lower.text[0] != '{';
    if (!is_attributes && upper != "[" && upper != "{") return;
    place_.fail("{} is no pair; GML and adjacency lists are not read, so save the graph as GraphML",
                both());
  }

  void add(const Row& row) {
    check_width(row);
    const auto [lower, upper] = cells_of(row);
    // Gephi's tables say so in a column "Type".
    for (const Cell& cell : row.cells) {
      if (&cell != lower && &cell != upper && lower_case(cell.text) == "undirected")
        place_.fail("this edge is undirected, so it gives no order");
    }
    ++rows_;
    keyed_rows_ += has_colon(lower) && !has_colon(upper) ? 1 : 0;
    if (lower && upper) {
      if (!upper->quoted) check_not_markup(*lower, upper->text);
      const Element from = element_in(*lower);
      sketch_.arc(from, element_in(*upper), row.line);
      ++pairs_;
      return;
    }
    const Cell& last = row.cells.back();
    if (!lower && !upper)
      place_.fail("{} is outside the two columns of the pairs", excerpt(last.text));
    if (row.cells.size() == 1 && !row.ends_in_separator && !last.quoted && !sketch_.has(last.text))
      check_unsplit(last.text);
    element_in(lower ? *lower : *upper);
  }

  // Nearly any text is a list of lone elements, so one without a relation must look like that.
  void check_lone(const Row& row, bool detected) const {
    const Cell& cell = is_nested(row.cells[0].text) ? row.cells[0] : row.cells.back();
    const std::string& name = cell.text;
    const bool is_whole_list = rows_ == 1 && contains(name, ",") && is_one_of(name.back(), ")]}");
    if (!cell.quoted && (is_nested(name) || is_whole_list || holds_relations(name)))
      refuse_structure(name, place_);
    const std::size_t width = sketch_.names().front().size();
    const bool is_bit_row = width > 1 && has_only(name, "01") && name.size() == width &&
                            sketch_.names().back().size() == width;
    const auto is_plain = [](char c) { return is_word_byte(c) || c == '_'; };
    const bool plain = cell.quoted || (!is_bit_row && std::ranges::all_of(name, is_plain));
    if (!detected || (plain && !has_relation_sign(name))) return;
    place_.fail(
        "{} is in no format that is known, and the file has no relation; for a list of lone "
        "elements give {}",
        excerpt(name), suggest(Format::relations));
  }

  char separator_;
  RowReader table_;
  Sketch sketch_;
  std::optional<Row> header_;
  std::size_t skipped_lines_ = 0;
  PairColumns columns_;
  bool header_chooses_ = false;  // the two columns that count, so that others are ignored
  Location place_;               // of the row at hand
  bool has_fractions_ = false;
  std::size_t rows_ = 0;
  std::size_t keyed_rows_ = 0;  // with a colon in the first cell alone
  std::size_t pairs_ = 0;
};

}  // namespace

Sketch read_pair_table(std::string_view text, Location start, const ReadOptions& options) {
  return PairTable(text, start, options).read(start.at(0), !options.format);
}

}  // namespace pg
