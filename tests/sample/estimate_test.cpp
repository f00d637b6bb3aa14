// Errors from the spread of chains, the last check of those, and pooling.
#include <gmock/gmock.h>

#include <cmath>
#include <random>

#include "sample/estimate/pool.hpp"

namespace pg {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

ChainCounts by_turns(const std::vector<std::uint64_t>& counts) {
  ChainCounts all{};
  for (std::size_t k = 0; k < all.size(); ++k) all[k] = counts[k % counts.size()];
  return all;
}

TEST(Share, HasTheErrorOfTheMeanOfItsChains) {
  const Share share = share_of(by_turns({10, 30}), by_turns({100}));
  EXPECT_DOUBLE_EQ(share.value, 0.2);
  EXPECT_DOUBLE_EQ(share.standard_error, 0.1 / std::sqrt(31));
}

TEST(Share, LeavesOutIdleChainsAndNeverClaimsToBeExact) {
  EXPECT_DOUBLE_EQ(share_of(by_turns({1, 0, 0, 0}), by_turns({1, 1, 0, 0})).standard_error,
                   0.5 / std::sqrt(15));
  EXPECT_EQ(share_of({1, 1}, {1, 1}), (Share{1, 0.5}));
  EXPECT_EQ(share_of({1}, {1}), (Share{1, 1}));
}

TEST(Share, ChainsDisagreeIfTheStartShowsOrTheyAreStuck) {
  const ChainCounts all = by_turns({1000});
  EXPECT_TRUE(chains_disagree(by_turns({100, 100, 150, 100}), all, 4));
  EXPECT_TRUE(chains_disagree(by_turns({0, 0, 1000}), all, 4));
  EXPECT_FALSE(chains_disagree(by_turns({100, 100, 105, 100}), all, 4));
  EXPECT_FALSE(chains_disagree(by_turns({0, 0, 3, 0}), all, 4));  // too few to judge

  std::mt19937 random(1);
  for (int trial = 0; trial < 2000; ++trial) {
    ChainCounts hits{};
    for (std::uint64_t& each : hits) each = std::binomial_distribution(1000, 0.01)(random);
    ASSERT_FALSE(chains_disagree(hits, all, 4));
  }
}

TEST(SampleTally, GivesNoTableIfChainsDisagreeOnlyInASumOfRows) {
  SampleTally tally;
  for (int k = 0; k < tuning::chain_count; ++k) {
    for (int i = 0; i < 100; ++i) tally.add(k, {{100 * k + i}, k % 4 == 0 ? 0U : 1U});
  }
  EXPECT_THROW(tally.estimates(20, 4), CheckError);
}

const std::string plain_heading = "n,grundy,share,standard_error,samples\n";

std::string pooled_text(const std::vector<std::string>& tables) {
  SamplePool pool;
  for (const std::string& table : tables) pool.add(TextInput::of_bytes("t.csv", table));
  std::string text = sample_header(pool.columns());
  for (const SampledSize& each : pool.estimates()) text += sample_rows(each, pool.columns());
  return text;
}

TEST(SamplePool, WeighsRunsByTheirSamples) {
  EXPECT_EQ(
      pooled_text({plain_heading + "9,0,0.1,0.12,10\n9,1,0.9,0.12,10\n",
                   plain_heading + "8,3,1,0.5,2\n9,1,0.8,0.0533333,30\n9,2,0.2,0.04,30\n"}),
      plain_heading + "8,3,1,0.5,2\n9,0,0.025,0.03,40\n9,1,0.825,0.05,40\n9,2,0.15,0.03,40\n");
}

TEST(SamplePool, ReadsEveryKindOfColumn) {
  const std::string table =
      "n,option_set,lattice,weakly_canonical,jumps,grundy,share,standard_error,samples\n"
      "5,{0 2},true,false,-3,1,0.25,0.25,4\n5,{1 2},false,false,7,0,0.75,0.25,4\n";
  EXPECT_EQ(pooled_text({table}), table);
}

TEST(SamplePool, RefusesWhatWouldGiveAWrongNumber) {
  const std::string run = plain_heading + "9,0,0.1,0.003,10000\n9,1,0.9,0.003,10000\n";
  for (const auto& [other, cause] : std::vector<std::pair<std::string, std::string>>{
           {run, "only different seeds"},
           {plain_heading + "9,1,0.9999,0.003,10000\n", "do not add up to 1"},
           {run + "9,2,0.1,0.1,10\n", "t.csv:4: this row is of a second run"},
           {plain_heading + "9,0,1.5,0,1\n", "not a number from 0 to 1"},
           {plain_heading + "9,0,1\n", "has 3 cells"},
           {plain_heading, "no rows"},
           {"n,height,grundy,share,standard_error,samples\n", "columns are not those"},
           {"n,option_set,grundy,weakly_canonical,posets\n", "not the header"}}) {
    const std::vector tables = {run, other};
    EXPECT_THAT([&] { pooled_text(tables); }, ThrowsMessage<InputError>(HasSubstr(cause)));
  }
  EXPECT_THROW(pooled_text({run, plain_heading + "9,0,0.2,0.004,10000\n9,1,0.8,0.004,10000\n"}),
               CheckError);
}

}  // namespace
}  // namespace pg
