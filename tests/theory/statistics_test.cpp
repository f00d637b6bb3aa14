// The summary of a census and its checks, on the table that a brute force made.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <random>

#include "engine/constructions.hpp"
#include "formats/option_set.hpp"
#include "tests/support/program.hpp"
#include "theory/statistics/table_check.hpp"

namespace posetgame {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

CensusRow counted_row(std::size_t size, const NimberSet& set, std::uint64_t posets,
                      std::uint64_t connected) {
  return {size, {}, set, posets, connected, {}, 0};
}

CensusTable brute_force_table(std::size_t largest) {
  CensusTable table;
  for (const auto& cells : testing::data_rows("census_to_10.csv")) {
    if (std::stoul(cells[0]) > largest) break;
    table.rows.push_back(counted_row(std::stoul(cells[0]), parse_option_set("data", cells[1]),
                                     std::stoull(cells[2]), std::stoull(cells[3])));
  }
  return table;
}

TEST(Statistics, AddsUpBySizeAndBySet) {
  const CensusSummary summary = summarise(brute_force_table(10));
  const SizeSummary& four = summary.sizes.at(4);
  EXPECT_EQ(four.all.posets, 16);
  EXPECT_EQ(four.second_player_wins.posets, 5);
  EXPECT_EQ(four.second_player_wins.connected, 2);
  EXPECT_EQ(four.weakly_canonical.posets, 8);
  EXPECT_EQ(four.with_grundy(2), 5);
  EXPECT_EQ(four.with_grundy(1), 0);
  EXPECT_EQ(four.new_option_sets, 6);
  EXPECT_EQ(summary.sizes.at(10).second_player_wins.posets, 312136);

  // The even antichains.
  const SetSummary& one = summary.sets.at({1});
  EXPECT_EQ(one.least_size(), 2);
  EXPECT_EQ(one.at(1).running_total, 0);
  EXPECT_EQ(one.at(7).posets, 0);
  EXPECT_EQ(one.at(7).running_total, 3);
  EXPECT_EQ(one.at(10).running_total, 5);
}

TEST(Statistics, ListsSmallSetsInReadingOrder) {
  EXPECT_THAT(sets_with_values_up_to(2),
              ::testing::ElementsAre(NimberSet{0}, NimberSet{1}, NimberSet{2}, NimberSet{0, 1},
                                     NimberSet{0, 2}, NimberSet{1, 2}, NimberSet{0, 1, 2}));
}

TEST(Statistics, RefusesTotalsThatWouldWrapAround) {
  CensusTable table = brute_force_table(2);
  table.rows[2].labelled = table.rows[3].labelled = Count{1} << 127;
  EXPECT_THROW(summarise(table), InputError);

  table = brute_force_table(4);
  table.rows[1].posets = table.rows[1].connected = ~std::uint64_t{0};
  EXPECT_THROW(implied_disconnected_counts(summarise(table)), InputError);
}

TEST(TableCheck, PassesEveryPrefixOfTheBruteForce) {
  for (std::size_t largest = 0; largest <= 10; ++largest) {
    const CensusSummary summary = summarise(brute_force_table(largest));
    ASSERT_TRUE(is_meant_as_complete(summary));
    EXPECT_NO_THROW(check_complete_census(summary)) << largest;
  }
}

// Such damage keeps every total, so the published counts cannot reveal it.
TEST(TableCheck, NoticesOnePosetMovedToAnotherRow) {
  const CensusTable sound = brute_force_table(7);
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
    EXPECT_THAT([&] { check_complete_census(summarise(table)); },
                ThrowsMessage<CheckError>(HasSubstr("disconnected")))
        << from.size << to_string(from.option_set) << to_string(to.option_set);
  }
}

TEST(TableCheck, NoticesAMissingRowAndWrongTotals) {
  const auto check_after = [](auto damage) {
    CensusTable table = brute_force_table(5);
    damage(table);
    return [table] { check_complete_census(summarise(table)); };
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
  CensusTable table = brute_force_table(6);
  ++table.rows.back().posets;
  EXPECT_TRUE(is_meant_as_complete(summarise(table)));
  table.rows.erase(table.rows.begin());
  EXPECT_FALSE(is_meant_as_complete(summarise(table)));

  CensusTable chains;
  NimberSet options;
  for (Nimber size = 0; size <= 6; options.insert(size++)) {
    chains.rows.push_back(counted_row(size, options, 1, 1));
  }
  EXPECT_FALSE(is_meant_as_complete(summarise(chains)));
}

TEST(TableCheck, SolvesTheExamplesAgain) {
  CensusTable table{{}, false, {counted_row(2, {0, 1}, 1, 1)}};
  table.rows[0].example = chain(2);
  EXPECT_NO_THROW(check_examples(table));
  table.rows[0].example = antichain(2);
  EXPECT_THAT([&] { check_examples(table); },
              ThrowsMessage<CheckError>(HasSubstr("the example has the option set {1}")));
}

}  // namespace
}  // namespace posetgame
