// Reads a table with a pair in each row, as pandas, networkx, R and spreadsheets write it. A row
// with one name is a lone element.
#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "formats/read/readers.hpp"
#include "formats/read/table_layout.hpp"
#include "formats/text/strings.hpp"

namespace pg {
namespace {

// What networkx writes after a pair: a dict of attributes, or a weight such as 1.0.
bool is_edge_data(const Cell& cell) {
  if (cell.text == "{}" || cell.text.starts_with("{'")) return true;
  return cell.text.find('.') != cell.text.npos && real_number(cell.text);
}

// pandas writes a column of whole numbers as "2.0" once it has a gap.
bool is_whole_float(std::string_view text) {
  take_prefix(text, "-");
  return text.ends_with(".0") && whole_number(text.substr(0, text.size() - 2));
}

bool has_colon(const Cell* cell) {
  return cell != nullptr && !cell->quoted && cell->text.find(':') != cell->text.npos;
}

class PairTable {
 public:
  PairTable(std::string_view text, Location start, const ReadOptions& options)
      : text_(text),
        start_(start),
        separator_(options.format == Format::tsv ? '\t' : detect_separator(text)),
        layout_(find_table_layout(text, separator_, start, options)),
        sketch_(Format::relations, start) {}

  Sketch read(bool detected) && {
    for_each_row([&](const Row& row) {
      for (const Cell* const cell : cells_of(row)) {
        if (cell == nullptr) continue;
        has_fractions_ |= !is_whole_float(cell->text) && is_edge_data(*cell);
      }
    });
    for_each_row([&](const Row& row) { add(row); });
    if (sketch_.names().empty()) start_.at(0).fail("holds no poset, only a title or a header");
    if (detected && pairs_ == 0 && !layout_.header)
      for_each_row([&](const Row& row) { check_lone(row); });
    if (detected && !layout_.header && sketch_.names().size() == 1 && rows_ > 1 && pairs_ < rows_ &&
        pairs_ > 0) {
      start_.at(0).fail("one name fills the whole table; a matrix needs a 0 or 1 in every cell");
    }
    if (detected && !layout_.header && keyed_rows_ == rows_) {
      start_.at(0).fail(
          "each line may be a pair or a list such as a: b, c; write a list as a < b, c, or give " +
          suggest(Format::csv));
    }
    take_notes();
    sketch_.sort_if_numeric();
    return std::move(sketch_);
  }

 private:
  template <class Visit>
  void for_each_row(Visit visit) {
    RowReader rows(text_, separator_, start_);
    const auto same_text = [](const Cell& a, const Cell& b) { return a.text == b.text; };
    const bool header_has_words = layout_.header && columns_named_by(*layout_.header);
    for (Row row; rows.next(row);) {
      const bool repeats_header =
          header_has_words &&
          std::equal(row.cells.begin(), row.cells.end(), layout_.header->cells.begin(),
                     layout_.header->cells.end(), same_text);
      if (row.line >= layout_.first_data_line && !repeats_header) visit(row);
    }
  }

  // The lower and the upper; null where empty.
  std::array<const Cell*, 2> cells_of(const Row& row) const {
    const auto at = [&](std::size_t column) {
      return column < row.cells.size() && !row.cells[column].text.empty() ? &row.cells[column]
                                                                          : nullptr;
    };
    return {at(layout_.columns.lower), at(layout_.columns.upper)};
  }

  void check_width(const Row& row) const {
    const Location place = start_.at(row.line);
    const bool named = layout_.other_columns_ignored;
    const std::size_t width = named ? layout_.header->cells.size() : layout_.columns.upper + 1;
    if (row.cells.size() > width) {
      const bool has_edge_data = row.cells[width].text.starts_with("{'") ||
                                 (row.cells.size() == width + 1 && is_edge_data(row.cells[width]));
      if (has_edge_data && separator_ == blank_separator) return;
      if (row.cells.size() == width + 1 && row.cells[width].text == "{}") return;
      if (named)
        place.fail(fmt::format("{} columns under a header of {}", row.cells.size(), width));
      place.fail(
          fmt::format("{} columns, where a pair has 2; write a chain as a < b < c, or head "
                      "the two columns that count 'source' and 'target'",
                      row.cells.size() - layout_.columns.lower));
    }
    // Without separators to count, nothing tells which cell is missing.
    if (named && separator_ == blank_separator && width > 2 && row.cells.size() < width &&
        std::max(layout_.columns.lower, layout_.columns.upper) > 1) {
      place.fail(fmt::format("{} columns under a header of {}", row.cells.size(), width));
    }
  }

  // Gephi's tables say so in a column "Type".
  void check_directed(const Row& row) const {
    for (std::size_t i = 0; i < row.cells.size(); ++i) {
      if (i == layout_.columns.lower || i == layout_.columns.upper) continue;
      if (lower_case(row.cells[i].text) == "undirected")
        start_.at(row.line).fail("this edge is undirected, so it gives no order");
    }
  }

  Element element_in(const Cell& cell, std::size_t line) {
    if (!cell.quoted && is_missing_value_mark(cell.text)) {
      start_.at(line).fail(fmt::format(
          "{} may be a name or a missing value; put it in quotes, or leave the cell empty",
          excerpt(cell.text)));
    }
    check_not_comment(cell, start_.at(line));
    if (!cell.quoted && separator_ == blank_separator && is_one_of(cell.text.back(), ":,;")) {
      start_.at(line).fail(
          fmt::format("{} ends in a separator that the other lines do not use; "
                      "write a < b, or put the name in quotes",
                      excerpt(cell.text)));
    }
    if (cell.quoted && cell.text.starts_with('\'') && needs_formula_guard(cell.text))
      return sketch_.element(cell.text.substr(1), line);
    const bool drop_point = !has_fractions_ && !cell.quoted && is_whole_float(cell.text);
    return sketch_.element(drop_point ? cell.text.substr(0, cell.text.size() - 2) : cell.text,
                           line);
  }

  // A row of one cell that another separator would split is a pair gone wrong.
  void check_unsplit(const Cell& cell, std::size_t line) const {
    if (cell.quoted || sketch_.has(cell.text)) return;
    if (cell.text.starts_with("[[") || cell.text.starts_with("[(")) {
      start_.at(line).fail(excerpt(cell.text) + " is a literal; give " + suggest(Format::pairs) +
                           ", or no format");
    }
    if (layout_.header && has_relation_sign(cell.text)) {
      start_.at(line).fail(excerpt(cell.text) +
                           " is a typed relation under the header of a table; remove the header");
    }
    const char other = detect_separator(cell.text);
    Row row;
    if (cell.text.find('"') != cell.text.npos || !RowReader(cell.text, other, start_).next(row))
      return;
    if (row.cells.size() == 1 || bracketed_length(cell.text) == cell.text.size()) return;
    start_.at(line).fail(
        fmt::format("{} may be one name or a pair with another separator; put it "
                    "in quotes, or use one separator throughout",
                    excerpt(cell.text)));
  }

  // Rows that have two cells by chance, as two formats of networkx do.
  void check_not_markup(const Cell& lower, const Cell& upper, std::size_t line) const {
    if (upper.quoted) return;
    if (!lower.quoted && is_one_of(lower.text[0], "([{") && bracketed_length(lower.text) == 0 &&
        is_one_of(upper.text.back(), ")]}")) {
      start_.at(line).fail(excerpt(lower.text + separator_ + upper.text) +
                           " splits inside brackets; leave them out, or put the name in quotes");
    }
    if (separator_ != blank_separator) return;
    const bool is_attributes =
        upper.text.starts_with('{') && is_edge_data(upper) && !lower.text.starts_with('{');
    if (!is_attributes && upper.text != "[" && upper.text != "{") return;
    start_.at(line).fail(
        excerpt(lower.text + ' ' + upper.text) +
        " is no pair; GML and adjacency lists are not read, so save the graph as GraphML");
  }

  void add(const Row& row) {
    check_width(row);
    check_directed(row);
    const auto [lower, upper] = cells_of(row);
    ++rows_;
    keyed_rows_ += has_colon(lower) && !has_colon(upper) ? 1 : 0;
    if (lower != nullptr && upper != nullptr) {
      check_not_markup(*lower, *upper, row.line);
      const Element from = element_in(*lower, row.line);
      sketch_.arc(from, element_in(*upper, row.line), row.line);
      ++pairs_;
    } else if (lower != nullptr || upper != nullptr) {
      if (row.cells.size() == 1 && !row.ends_in_separator) check_unsplit(row.cells[0], row.line);
      element_in(lower != nullptr ? *lower : *upper, row.line);
    } else {
      start_.at(row.line).fail(excerpt(row.cells.back().text) +
                               " is outside the two columns of the pairs");
    }
  }

  // Nearly any text is a list of lone elements, so one without a relation must look like that.
  void check_lone(const Row& row) const {
    const Cell& cell = row.cells.back();
    const std::string_view name = cell.text;
    const auto is_plain = [](char c) {
      return is_letter(c) || is_digit(c) || c == '_' || (c & 0x80) != 0;
    };
    const bool is_bit_row = name.size() > 1 && name.find_first_not_of("01") == name.npos &&
                            sketch_.names().front().size() == name.size() &&
                            sketch_.names().back().size() == name.size();
    const bool plain = !is_bit_row && std::all_of(name.begin(), name.end(), is_plain);
    if (has_relation_sign(name) || (!cell.quoted && !plain)) {
      start_.at(row.line).fail(
          fmt::format(
              "{} is in no format that is known, and the file has no relation; for a list of lone "
              "elements give ",
              excerpt(name)) +
          suggest(Format::relations));
    }
  }

  void take_notes() {
    for (const std::size_t line : layout_.title_lines) note_title(sketch_, line);
    if (!layout_.header) return;
    std::string note = fmt::format("line {} is a header", layout_.header->line);
    if (const auto [lower, upper] = cells_of(*layout_.header); layout_.other_columns_ignored) {
      note += fmt::format(": {} < {}", lower->text, upper->text);
    }
    sketch_.reading.notes.emplace_back(note);
  }

  std::string_view text_;
  Location start_;
  char separator_;
  TableLayout layout_;
  Sketch sketch_;
  bool has_fractions_ = false;
  std::size_t rows_ = 0;
  std::size_t keyed_rows_ = 0;  // with a colon in the first cell alone
  std::size_t pairs_ = 0;
};

}  // namespace

Sketch read_pair_table(std::string_view text, Location start, const ReadOptions& options) {
  return PairTable(text, start, options).read(!options.format);
}

}  // namespace pg
