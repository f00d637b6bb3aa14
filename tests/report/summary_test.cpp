// The summary of a census, on the table that a brute force made.
#include "report/tables/summary.hpp"

#include <gmock/gmock.h>

#include "tests/support/brute_force_table.hpp"

namespace pg {
namespace {

using testing::brute_force_table;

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
}

}  // namespace
}  // namespace pg
