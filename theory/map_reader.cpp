#include "theory/map_reader.hpp"

#include <algorithm>
#include <optional>
#include <unordered_map>

#include "formats/read/headings.hpp"
#include "formats/read/names.hpp"
#include "formats/text/rows.hpp"
#include "formats/text/strings.hpp"
#include "formats/text/text_input.hpp"

namespace pg {
namespace {

constexpr std::string_view element_headings =
    " element elements id item label member name node point vertex x ";
constexpr std::string_view factor_headings =
    " factor factors block class group image module part f(x) ";

struct MapColumns {
  std::size_t element = 0;
  std::size_t factor = 1;
  std::size_t count = 2;
};

class MapReader {
 public:
  explicit MapReader(const std::vector<std::string>& names)
      : names_(names), line_of_(names.size()) {
    for (Element e = 0; e < names.size(); ++e) elements_.emplace(names[e], e);
  }

  FactorMap read(std::string_view text, Location file) {
    RowReader rows(text, detect_separator(text), file.at(1));
    for (Row row; rows.next(row);) {
      if (const auto named = columns_headed_by(row)) {
        columns_ = named;
      } else if (columns_ || !is_title(row, rows)) {
        add(row, rows.place_of(row));
      }
    }
    const auto missing = std::ranges::count(line_of_, 0U);
    if (missing == 0) return std::move(map_);
    file.fail("the element {} is missing{}; the map needs one row for each of the {} elements",
              excerpt(names_[std::ranges::find(line_of_, 0U) - line_of_.begin()]),
              missing > 1 ? worded(", and so are {} more", {missing - 1}) : "", names_.size());
  }

 private:
  // The name, without what a spreadsheet adds to one.
  std::optional<Element> element_in(const Cell& cell) const {
    std::vector<std::string> spellings = {cell.text};
    if (cell.text.starts_with('\'') && needs_formula_guard(cell.text)) {
      spellings.push_back(cell.text.substr(1));
    }
    for (const std::string& spelling : spellings) {
      if (const auto exact = elements_.find(spelling); exact != elements_.end())
        return exact->second;
    }
    const auto meant = elements_.find(name_meant(cell.text, names_));
    return meant == elements_.end() ? std::nullopt : std::optional(meant->second);
  }

  // A row that names an element is data, whatever its words.
  std::optional<MapColumns> columns_headed_by(const Row& row) const {
    const auto column = [&](std::string_view headings) -> std::size_t {
      const auto is_heading = [&](const Cell& cell) {
        return !cell.text.empty() && is_listed(lower_case(cell.text), headings);
      };
      return std::ranges::find_if(row.cells, is_heading) - row.cells.begin();
    };
    const MapColumns named = {column(element_headings), column(factor_headings), row.cells.size()};
    if (std::max(named.element, named.factor) == named.count ||
        elements_.contains(row.cells[named.element].text)) {
      return std::nullopt;
    }
    return named;
  }

  // A title stands above the header, or reads as one. Any other row could be a misspelt element.
  bool is_title(const Row& row, RowReader below) const {
    if (element_in(row.cells[row.margin()])) return false;
    const bool is_one_phrase = row.filled().size() == 1 || below.separator() == blank_separator;
    if (is_one_phrase && row.filled().size() != 2 && reads_as_title(row.joined(' '))) return true;
    Row next;
    for (std::size_t i = 0; i < max_title_lines && below.next(next); ++i) {
      if (columns_headed_by(next)) return true;
      if (element_in(next.cells[next.margin()])) break;
    }
    return false;
  }

  void add(const Row& row, Location place) {
    const bool may_be_header = !columns_;
    if (!columns_) columns_ = {row.margin(), row.margin() + 1, row.margin() + 2};
    const auto cell = [&](std::size_t i) { return i < row.cells.size() ? row.cells[i] : Cell{}; };
    if (row.cells.size() > columns_->count) {
      place.fail(
          "{} columns, where {} are expected; put a name with a separator in quotes, or head the "
          "two columns that count 'element' and 'factor'",
          row.cells.size() - row.margin(), columns_->count - row.margin());
    }
    const Cell element_cell = cell(columns_->element);
    const std::optional<Element> element = element_in(element_cell);
    if (!element) {
      place.fail("{} is not an element of the poset{}{}", excerpt(element_cell.text),
                 names_.empty() ? "" : ", which has names such as " + excerpt(names_.front()),
                 may_be_header ? "; if this is a header, write 'element' and 'factor'" : "");
    }
    if (line_of_[*element] != 0) {
      place.fail("the element {} is repeated from line {}; each has one factor",
                 excerpt(element_cell.text), line_of_[*element]);
    }
    const auto [factor, is_quoted] = cell(columns_->factor);
    if (!is_quoted && is_missing_value_mark(factor)) {
      place.fail("{} may be a factor's name or a missing value; put a name in quotes",
                 excerpt(factor));
    }
    if (factor.empty()) {
      place.fail("the element {} has no factor; write its factor's name in the next column",
                 excerpt(element_cell.text));
    }
    line_of_[*element] = row.line;
    const auto [entry, is_new] = factors_.emplace(factor, map_.size());
    if (is_new) map_.push_back({factor, {}});
    map_[entry->second].members.push_back(*element);
  }

  const std::vector<std::string>& names_;
  std::unordered_map<std::string, Element> elements_;
  std::unordered_map<std::string, std::size_t> factors_;
  std::vector<std::size_t> line_of_;  // by element; 0 until it is met
  std::optional<MapColumns> columns_;
  FactorMap map_;
};

}  // namespace

FactorMap read_factor_map(const std::string& path, const std::vector<std::string>& names) {
  TextInput input = TextInput::open(path);
  const std::string text = input.rest();
  return MapReader(names).read(text, {input.name()});
}

}  // namespace pg
