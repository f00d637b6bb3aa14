// census --estimate. How well it forecasts the time is for bench/compare-estimates.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "tests/support/program.hpp"

namespace pg::testing {
namespace {

using ::testing::HasSubstr;

nlohmann::json estimate_of(const std::string& job) {
  return nlohmann::json::parse(run("posetgame census " + job + " --estimate --json").out);
}

TEST(CensusEstimate, ASmallClassIsCountedExactly) {
  const std::string job = "7 --where 'width<=3' --where prime=false --misere --by covers";
  const auto found = estimate_of(job);
  EXPECT_EQ(found["posets_error"], 0);
  EXPECT_GT(found["cpu_seconds"], 0);
  EXPECT_THAT(run("posetgame census " + job).out,
              HasSubstr(" posets=" + found["posets"].dump() + ' '));
  EXPECT_EQ(estimate_of("5 --where 'height>5'")["posets"], 0);
}

TEST(CensusEstimate, SlowAClassWithoutAKnownTotalIsNearItsCount) {
  // A greatest element on each poset of up to 12 elements: the sum of A000112.
  const double truth = 1'154'411'138;
  const auto found = estimate_of("13 --where maximal=1");
  EXPECT_NEAR(found["posets"].get<double>(), truth, 0.15 * truth);
  EXPECT_GT(found["posets_error"], 0);
}

TEST(CensusEstimate, WritesNoFileWhateverTheOptions) {
  const Scratch folder;
  const Outcome outcome = folder.run(
      "posetgame census 6 --estimate --checkpoint c -o t.csv --labelled --method nauty; ls");
  EXPECT_THAT(outcome.out, HasSubstr("406 exactly"));
  EXPECT_THAT(outcome.out, ::testing::EndsWith("on one CPU\n"));
  EXPECT_EQ(estimate_of("6 --shard 0/2")["posets"], 203);
  EXPECT_EQ(run("posetgame census 6 --json").status, 2);
}

}  // namespace
}  // namespace pg::testing
