// Random posets and their estimates, through the installed headers.
#include <gtest/gtest.h>

#include <map>
#include <posetgame/runner.hpp>

#include "tests/support/program.hpp"

namespace posetgame {
namespace {

TEST(LibrarySample, GivesTheProgramsTableAndItsPosets) {
  const auto options = SampleOptions().count(80).seed(3).where("height<=3").by("connected");
  const SampleTable table = Runner().sample(6, 6, options);
  EXPECT_EQ(table.csv,
            pg::testing::run("posetgame sample 6 --count 80 --seed 3 --where 'height<=3' --by "
                             "connected")
                .out);
  EXPECT_EQ(table.by, std::vector<std::string>{"connected"});

  std::map<unsigned, double> surplus;
  for (const SampleRow& row : table.rows) surplus[row.grundy] += row.share * row.samples;
  for (const Poset& poset : Runner().sample_posets(6, options)) --surplus[solve(poset).grundy];
  for (const auto& [grundy, samples] : surplus) EXPECT_NEAR(samples, 0, 1e-9) << grundy;
}

TEST(LibrarySample, ThrowsThePublicErrors) {
  EXPECT_THROW(SampleOptions().by("colour"), std::invalid_argument);
  EXPECT_THROW(Runner().sample(5, 65), std::invalid_argument);
  EXPECT_THROW(Runner().sample_posets(5, SampleOptions().count(0)), std::invalid_argument);
  Runner stopped;
  stopped.stop();
  EXPECT_THROW(stopped.sample(5, 5), Stopped);
}

}  // namespace
}  // namespace posetgame
