// The check of a table, on the counts that a brute force made.
#include "census/run/table_check.hpp"

#include <gmock/gmock.h>

#include <random>

#include "census/run/census.hpp"
#include "tests/support/brute_force_table.hpp"

namespace pg {
namespace {

using testing::counted_row;
using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

// With the census's examples.
CensusTable solved_table(std::size_t largest) {
  static const CensusTable census = census_table({10});
  CensusTable table = testing::brute_force_table(largest);
  for (std::size_t i = 0; i < table.rows.size(); ++i)
    table.rows[i].example = census.rows.at(i).example;
  return table;
}

TEST(TableCheck, PassesEveryPrefixOfTheBruteForce) {
  for (std::size_t largest = 0; largest <= 10; ++largest) {
    const CensusTable table = solved_table(largest);
    ASSERT_EQ(apparent_coverage(table, expected_totals(table)), Coverage::all_posets);
    EXPECT_NO_THROW(check_table(table, Coverage::all_posets)) << largest;
  }
}

// Such damage keeps every total, so the published counts cannot reveal it.
TEST(TableCheck, NoticesOnePosetMovedToAnotherRow) {
  const CensusTable sound = solved_table(7);
  std::mt19937 random(6);
  for (int trials = 0; trials < 200;) {
    CensusTable table = sound;
    CensusRow& from = table.rows[random() % table.rows.size()];
    CensusRow& to = table.rows[random() % table.rows.size()];
    // A connected poset shows in the sums at larger sizes, so move only small ones.
    const bool connected = trials % 2 == 0;
    if (&from == &to || from.size != to.size || (connected && from.size > 4)) continue;
    if ((connected ? from.connected : from.posets - from.connected) == 0) continue;
    ++trials;
    --from.posets;
    ++to.posets;
    from.connected -= connected;
    to.connected += connected;
    EXPECT_THAT([&] { check_table(table, Coverage::all_posets); },
                ThrowsMessage<CheckError>(HasSubstr("disconnected")))
        << from.size << to_string(from.option_set) << to_string(to.option_set);
  }
}

TEST(TableCheck, NoticesAMissingRowAndWrongTotals) {
  const auto check_after = [](auto damage) {
    CensusTable table = solved_table(5);
    damage(table);
    return [table] { check_table(table, Coverage::all_posets); };
  };
  EXPECT_THAT(check_after([](CensusTable& t) { t.rows.erase(t.rows.begin() + 2); }),
              ThrowsMessage<CheckError>(HasSubstr("n = 2, option set {1}: the table has 0")));
  EXPECT_THAT(
      check_after([](CensusTable& t) { ++t.rows.back().posets, ++t.rows.back().connected; }),
      ThrowsMessage<CheckError>(HasSubstr("A000112 has 63")));
  EXPECT_THAT(check_after([](CensusTable& t) { t.rows[0].connected = 0, t.rows[0].posets = 0; }),
              ThrowsMessage<CheckError>(HasSubstr("n = 0: the table has 0 posets")));
  EXPECT_THAT(check_after([](CensusTable& t) { t.labelled = true; }),
              ThrowsMessage<CheckError>(HasSubstr("A001035")));
}

TEST(TableCheck, TellsADamagedCensusFromASample) {
  CensusTable table = solved_table(6);
  ++table.rows.back().posets;
  EXPECT_EQ(apparent_coverage(table, expected_totals(table)), Coverage::all_posets);
  table.rows.erase(table.rows.begin());
  EXPECT_EQ(apparent_coverage(table, expected_totals(table)), Coverage::some_posets);

  CensusTable chains;
  NimberSet options;
  for (Nimber size = 0; size <= 6; options.insert(size++)) {
    chains.rows.push_back(counted_row(size, options, 1, 1));
  }
  EXPECT_EQ(apparent_coverage(chains, expected_totals(chains)), Coverage::some_posets);
}

TEST(TableCheck, SolvesTheExamplesAgain) {
  CensusTable table{{}, false, {counted_row(2, {0, 1}, 1, 1)}};
  table.rows[0].example = "&AO";
  EXPECT_NO_THROW(check_table(table, Coverage::some_posets));
  table.rows[0].example = SmallPoset{2};
  EXPECT_THAT([&] { check_table(table, Coverage::some_posets); },
              ThrowsMessage<CheckError>(HasSubstr("the example has the option set {1}")));
}

TEST(TableCheck, HoldsEachExampleToItsRowsProperties) {
  CensusJob job = {5};
  job.by = {Property::height, Property::lattice};
  CensusTable table = census_table(job);
  table.rows.back().properties[1] = 0;
  EXPECT_THAT([&] { check_table(table, Coverage::all_posets); },
              ThrowsMessage<CheckError>(HasSubstr("has lattice=true, but its row has false")));
}

}  // namespace
}  // namespace pg
