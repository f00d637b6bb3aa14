// The table of sets and sizes: its counts, and that LaTeX and the page show each of them.
#include "report/tables/set_table.hpp"

#include <gmock/gmock.h>

#include <boost/algorithm/string/replace.hpp>
#include <numeric>
#include <random>

#include "census/run/census.hpp"
#include "formats/text/strings.hpp"
#include "report/tables/b_files.hpp"
#include "report/tables/latex_table.hpp"
#include "report/tables/scope_text.hpp"
#include "report/tables/table_fitting.hpp"
#include "tests/support/brute_force_table.hpp"

namespace pg::testing {
namespace {

using ::testing::HasSubstr;
using TableCells = std::map<std::pair<std::string, std::size_t>, Count>;  // by set and size

TableCells cells_of(const SetTable& table) {
  TableCells cells;
  for (const auto& [set, posets] : table.rows) {
    for (std::size_t i = 0; i < posets.size(); ++i) {
      if (posets[i] != 0) cells[{to_string(set), table.sizes[i]}] = posets[i];
    }
  }
  return cells;
}

// As a reader would: the sets' counts, under the sizes of the last heading.
TableCells cells_in_latex(std::string latex) {
  for (const char* const mark : {"\\,", "\\quad ", "\\\\", "\\", "n=", "$"}) {
    boost::replace_all(latex, mark, "");
  }
  boost::replace_all(latex, ",", " ");
  boost::replace_all(latex, "emptyset", "{}");
  TableCells cells;
  std::vector<std::string_view> sizes;
  std::string set;
  for (const std::string_view line : split(latex, "\n")) {
    const std::vector<std::string_view> row = split(line, "&");
    if (trim(row[0]) == "S") sizes = row;
    if (!line.starts_with('{') && !is_digit(line[0])) continue;
    set.append(trim(row[0])).append(row.size() == 1 ? " " : "");
    for (std::size_t i = 1; i < row.size(); ++i) {
      const std::size_t count = whole_number(trim(row[i])).value();
      if (count != 0) cells[{set, whole_number(trim(sizes.at(i))).value()}] += count;
    }
    if (row.size() > 1) set.clear();
  }
  return cells;
}

CensusTable misere_brute_force() {
  CensusTable table;
  table.play = Play::misere;
  for (const auto& cells : data_rows("misere_to_9.csv")) {
    table.rows.push_back(counted_row(std::stoul(cells[0]), parse_option_set("data", cells[1]),
                                     std::stoull(cells[2]), std::stoull(cells[3])));
  }
  return table;
}

ReportSubject whole_census() { return checked_subject(census_table({.max_size = 2}), "t", {}); }

TEST(SetTables, HoldTheCountsOfTheBruteForce) {
  const CensusTable census = brute_force_table(10);
  TableCells all;
  TableCells connected;
  for (const CensusRow& row : census.rows) {
    all[{to_string(row.option_set), row.size}] = row.posets;
    if (row.connected != 0) connected[{to_string(row.option_set), row.size}] = row.connected;
  }
  const std::vector<SetTable> tables = set_tables(summarise(census, true));
  ASSERT_EQ(tables.size(), 2U);
  EXPECT_TRUE(cells_of(tables[0]) == all);
  EXPECT_TRUE(cells_of(tables[1]) == connected);
  EXPECT_TRUE(cells_in_latex(latex_table(tables[0], whole_census())) == all);
}

TEST(SetTables, LatexShowsEachCountOnceHoweverTheTableIsCut) {
  std::mt19937_64 random(13);
  for (int round = 0; round < 20; ++round) {
    SetTable table{"t", {}, std::vector<std::size_t>(1 + random() % 30), {}};
    std::iota(table.sizes.begin(), table.sizes.end(), random() % 3);
    for (std::uint64_t bits = 0; bits < std::uint64_t{1} << round * 2; bits += 1 + bits / 4) {
      std::vector<Count> posets(table.sizes.size());
      for (Count& count : posets) count = random() % 3 == 0 ? random() >> (10 + random() % 54) : 0;
      table.rows.push_back({NimberSet::from_bits(bits), posets});
    }
    table.totals.assign(table.sizes.size(), 1);
    EXPECT_TRUE(cells_in_latex(latex_table(table, whole_census())) == cells_of(table)) << round;
  }
}

TEST(SetTables, LargerSetsCanShareARow) {
  // Of the 16 posets on 4 elements, 9 have a move to the value 3.
  const std::string latex =
      latex_table(table_of_all(summarise(brute_force_table(4))), whole_census(), 2);
  EXPECT_THAT(latex, HasSubstr("any set & 1 & 1 & 2 & 5 & 16 \\\\"));
  EXPECT_THAT(latex, HasSubstr("$\\max S>2$ & 0 & 0 & 0 & 0 & 9 \\\\"));
  EXPECT_THAT(latex, ::testing::Not(HasSubstr("3\\}")));
}

TEST(SetTables, BandsTakeEveryColumnAndFit) {
  std::mt19937 random(13);
  for (int round = 0; round < 200; ++round) {
    std::vector<double> widths(1 + random() % 20);
    for (double& width : widths) width = 1 + random() % 30;
    const double room = 20 + random() % 60;
    std::size_t next = 0;
    for (const auto [begin, end] : column_bands(widths, room)) {
      ASSERT_EQ(begin, next);
      ASSERT_LT(begin, end);
      const double width = std::accumulate(widths.begin() + begin, widths.begin() + end, 0.0);
      EXPECT_TRUE(width <= room || end - begin == 1);
      next = end;
    }
    EXPECT_EQ(next, widths.size());
  }
}

TEST(MisereReport, TheEmptyPosetIsAWinForTheFirstPlayer) {
  const CensusSummary summary = summarise(misere_brute_force(), true);
  EXPECT_EQ(summary.sizes.at(0).second_player_wins.posets, 0);
  EXPECT_EQ(summary.sizes.at(0).weakly_canonical.posets, 0);
  EXPECT_EQ(summary.sizes.at(0).with_grundy(1), 1);
  EXPECT_EQ(summary.sizes.at(1).second_player_wins.posets, 1);
  const ReportFile triangle = report_b_files(summary).front();
  EXPECT_THAT(triangle.text, HasSubstr("n >= 1. Misere play"));
  EXPECT_THAT(triangle.text, HasSubstr(".\n1 1\n2 0\n3 0\n4 1\n5 1\n"));
}

TEST(ScopeText, SpellsEachKindOfCondition) {
  const PosetClass posets = PosetClass()
                                .require(Property::height, {2, 3})
                                .require(Property::minimal, Range::exactly(1))
                                .require(Property::lattice, Range::exactly(0))
                                .require_connected(true);
  EXPECT_EQ(scope_text(posets, Play::misere),
            "Class: height ≥ 2, height ≤ 3, minimal elements = 1, not lattice, connected. "
            "Misère play.");
}

}  // namespace
}  // namespace pg::testing
