#include "census/store/table_reader.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <limits>
#include <map>
#include <set>
#include <utility>

#include "census/conditions.hpp"
#include "census/store/table_cells.hpp"
#include "engine/solve/option_set_rules.hpp"
#include "formats/digraph6.hpp"
#include "formats/option_set.hpp"
#include "formats/text/rows.hpp"
#include "formats/text/strings.hpp"

namespace pg {
namespace {

constexpr std::array<std::string_view, 7> required_columns = {
    "n", "option_set", "grundy", "weakly_canonical", "posets", "connected", "example"};
constexpr std::array<std::string_view, 4> optional_columns = {"labelled", "where", "play",
                                                              "totals"};

// "Option Set" and "option-set" are both option_set.
std::string column_key(std::string_view heading) {
  std::string key = lower_case(trim(heading));
  std::replace_if(
      key.begin(), key.end(), [](char c) { return c == ' ' || c == '-'; }, '_');
  return key;
}

std::optional<Property> property_of_column(std::string key) {
  std::replace(key.begin(), key.end(), '_', '-');
  return PropertyCatalogue().find(key);
}

bool is_table_header(const Row& row) {
  return row.cells.size() > 1 && std::any_of(row.cells.begin(), row.cells.end(), [](const Cell& c) {
           return column_key(c.text) == "option_set";
         });
}

// As pandas saves a set: "frozenset({0, 2})", "frozenset()" or "set()".
std::string_view without_python_type(std::string_view set) {
  if (!set.ends_with(')') || !(take_prefix(set, "frozenset(") || take_prefix(set, "set(")))
    return set;
  return set == ")" ? "{}" : set.substr(0, set.size() - 1);
}

// A column between n and option_set is a plug-in's property if it can have that name, and all its
// cells are whole numbers. Any other is someone's note.
std::map<std::size_t, Property> plugin_columns(const Row& header, RowReader rows) {
  const auto place_of = [&](std::string_view key) -> std::size_t {
    const auto has_key = [&](const Cell& cell) { return column_key(cell.text) == key; };
    return std::ranges::find_if(header.cells, has_key) - header.cells.begin();
  };
  std::map<std::size_t, Property> columns;
  for (std::size_t i = place_of("n") + 1, end = place_of("option_set"); i < end; ++i) {
    const auto property = PropertyCatalogue::of_stored_names().find(trim(header.cells[i].text));
    if (property && property->is_plugin()) columns.emplace(i, *property);
  }
  for (Row row; !columns.empty() && rows.next(row) && !is_table_header(row);) {
    std::erase_if(columns, [&](const auto& column) {
      return column.first >= row.cells.size() || !signed_cell(trim(row.cells[column.first].text));
    });
  }
  return columns;
}

// A row whose first cell became #N/A or #### would pass for a comment, and be lost.
void refuse_spreadsheet_errors(std::string_view text, Location place) {
  for (place.line = 1; !text.empty(); ++place.line) {
    const std::string_view line = trim(take_line(text));
    if (line.size() < 2 || line[0] != '#' || (line[1] != '#' && !is_letter(line[1]))) continue;
    if (!is_one_of('{', line) || !is_one_of('&', line)) continue;
    place.fail(excerpt(line) + " is a row that starts with a spreadsheet's error, not a value");
  }
}

// Turns the rows under one header into rows of a census.
class TableRowParser {
 public:
  TableRowParser(const Row& header, const std::map<std::size_t, Property>& plugins, Location place)
      : place_(place.at(header.line)) {
    for (std::size_t i = 0; i < header.cells.size(); ++i) {
      const bool of_plugin = plugins.contains(i);
      const std::string key =
          of_plugin ? std::string(name_of(plugins.at(i))) : column_key(header.cells[i].text);
      const std::optional<Property> property = of_plugin ? plugins.at(i) : property_of_column(key);
      const bool required = std::count(required_columns.begin(), required_columns.end(), key) != 0;
      const bool optional = std::count(optional_columns.begin(), optional_columns.end(), key) != 0;
      if (!required && !optional && !property) {
        if (!key.empty()) skipped_.push_back(excerpt(header.cells[i].text));
        continue;
      }
      if (!columns_.emplace(key, i).second) place_.fail("the column " + key + " is there twice");
      if (property) by_.push_back(*property);
    }
    for (const std::string_view name : required_columns) {
      if (columns_.contains(name)) continue;
      place_.fail(fmt::format("no column {}; a census table has {}", name,
                              fmt::join(required_columns, ",")));
    }
  }

  CensusTable empty_table() const {
    return {by_, columns_.contains("labelled"), {}, where_, play_, totals_};
  }

  CensusRow parse(const Row& row) {
    row_ = &row;
    place_.line = row.line;
    read_scope();
    constexpr Count most_posets = std::numeric_limits<std::uint64_t>::max();
    CensusRow result;
    result.size = count("n", max_elements);
    for (const Property& property : by_) result.properties.push_back(value_of_property(property));
    result.option_set =
        parse_option_set(fmt::format("{}:{}: option_set", place_.source, place_.line),
                         without_python_type(cell("option_set")));
    result.posets = count("posets", most_posets);
    result.connected = count("connected", result.posets);
    const Poset example = poset_from_digraph6(cell("example"), place_);
    result.example = to_digraph6(example);
    if (columns_.contains("labelled")) result.labelled = count("labelled", ~Count{0});
    check_agreement(result, example);
    return result;
  }

  // One of them may be what tells two rows apart.
  std::string note_on_skipped_columns() const {
    if (skipped_.empty()) return "";
    return fmt::format(
        "; skipped were the columns {}, as a property of one's own stands between n and "
        "option_set, has a name of letters, digits and _, and holds only whole numbers",
        fmt::join(skipped_, ", "));
  }

  // In a column with any other kind of cell, "2.000" can only be two thousand.
  void refuse_doubtful_columns() const {
    for (const auto& [column, line] : doubtful_) {
      if (undoubted_.contains(column)) continue;
      place_.at(line).fail(column +
                           ": a last .000 or ,000 may be thousands or decimals; save the numbers "
                           "without separators and decimals");
    }
  }

 private:
  std::string_view cell(const std::string& column) const {
    const std::size_t index = columns_.at(column);
    const std::string_view text = index < row_->cells.size() ? trim(row_->cells[index].text) : "";
    if (text.empty()) place_.fail(column + ": the cell is empty or missing");
    return text;
  }

  // The class, the play and the totals, which each row repeats.
  void read_scope() {
    if (columns_.contains("totals") && cell("totals") != totals_) {
      if (!totals_.empty()) refuse_other_scope("totals");
      totals_ = cell("totals");
    }
    if (columns_.contains("where") && cell("where") != where_text_) {
      where_text_ = cell("where");
      const PosetClass where =
          parse_class(fmt::format("{}:{}: where", place_.source, place_.line),
                      std::span(&where_text_, 1), PropertyCatalogue::of_stored_names());
      if (where_.has_conditions() && where != where_) refuse_other_scope("where");
      where_ = where;
    }
    if (columns_.contains("play")) {
      const std::string word = lower_case(cell("play"));
      const bool misere = word == name_of(Play::misere) || word == "misère";
      if (!misere && word != name_of(Play::normal)) {
        place_.fail("play: {} is neither misere nor normal", excerpt(cell("play")));
      }
      const Play play = misere ? Play::misere : Play::normal;
      if (std::exchange(has_play_, true) && play != play_) refuse_other_scope("play");
      play_ = play;
    }
  }

  [[noreturn]] void refuse_other_scope(const std::string& column) const {
    place_.fail("{}: {} differs from the rows above; a file holds one table", column,
                excerpt(cell(column)));
  }

  void note_decimals(const std::string& column) {
    if (may_have_three_decimals(cell(column))) {
      doubtful_.emplace(column, place_.line);
    } else {
      undoubted_.insert(column);
    }
  }

  Count count(const std::string& column, Count most) {
    note_decimals(column);
    return parse_count_cell(cell(column), most, column, place_);
  }

  PropertyValue value_of_property(const Property& property) {
    const std::string name(name_of(property));
    if (property.is_plugin()) {
      note_decimals(name);
      return signed_cell(cell(name)).value();
    }
    if (is_true_or_false(property)) return truth(column_key(name)) ? 1 : 0;
    return static_cast<PropertyValue>(count(column_key(name), Range::unbounded));
  }

  bool truth(const std::string& column) const {
    return parse_truth_cell(cell(column), column, place_);
  }

  void check_agreement(const CensusRow& row, const Poset& example) {
    const NimberSet& set = row.option_set;
    // One element has one move, to the empty poset.
    const bool possible = row.size == 1 ? set == NimberSet::from_bits(bit(value_of_empty(play_)))
                                        : row.size >= least_possible_size(set);
    if (!possible || (set.empty() && row.size != 0)) {
      place_.fail(fmt::format("no poset on {} elements has the option set {}", row.size,
                              excerpt(to_string(set))));
    }
    if (count("grundy", max_elements) != value_of(set, play_)) {
      place_.fail(fmt::format("grundy: found {}, but the option set gives {}",
                              excerpt(cell("grundy")), value_of(set, play_)));
    }
    if (truth("weakly_canonical") != is_weakly_canonical(set, play_)) {
      place_.fail(fmt::format("weakly_canonical: found {}, but the option set gives {}",
                              excerpt(cell("weakly_canonical")), is_weakly_canonical(set, play_)));
    }
    if (row.posets == 0) place_.fail("posets: found 0, but a row counts at least its example");
    if (columns_.contains("labelled") && row.labelled < row.posets) {
      place_.fail(
          fmt::format("labelled: {} is fewer than the {} posets", row.labelled, row.posets));
    }
    if (example.size() != row.size) {
      place_.fail(
          fmt::format("example: it has {} elements, but n is {}", example.size(), row.size));
    }
  }

  std::map<std::string, std::size_t, std::less<>> columns_;
  std::vector<Property> by_;
  std::vector<std::string> skipped_;  // headings
  std::string where_text_;
  std::string totals_;
  PosetClass where_;
  Play play_ = Play::normal;
  bool has_play_ = false;
  Location place_;
  const Row* row_ = nullptr;
  std::map<std::string, std::size_t> doubtful_;  // the first line of each such column
  std::set<std::string> undoubted_;
};

}  // namespace

CensusTable read_census_table(TextInput input) {
  const std::string text = input.rest();
  const Location whole = {input.name(), 0};
  refuse_spreadsheet_errors(text, whole);
  RowReader reader(text, detect_separator(text), whole.at(1));
  Row row;
  do {
    if (reader.next(row)) continue;
    whole.fail(fmt::format("not a census table, as no line is a header with the columns {}",
                           fmt::join(required_columns, ",")));
  } while (!is_table_header(row));
  TableRowParser parser(row, plugin_columns(row, reader), whole);

  std::map<RowKey, std::pair<std::size_t, CensusRow>> rows;  // each with its line
  while (reader.next(row)) {
    if (is_table_header(row)) whole.at(row.line).fail("a second header; a file holds one table");
    CensusRow parsed = parser.parse(row);
    RowKey key = parsed.key();
    const auto [entry, is_new] = rows.try_emplace(std::move(key), row.line, std::move(parsed));
    if (is_new) continue;
    whole.at(row.line).fail(
        fmt::format("the same n, properties and option set as line {}; each has one row{}",
                    entry->second.first, parser.note_on_skipped_columns()));
  }
  if (rows.empty()) whole.fail("the table has a header but no rows");
  parser.refuse_doubtful_columns();

  CensusTable table = parser.empty_table();
  for (auto& [key, entry] : rows) table.rows.push_back(std::move(entry.second));
  return table;
}

}  // namespace pg
