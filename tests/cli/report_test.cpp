// posetgame report, from a table to the files in its folder.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/support/program.hpp"

namespace pg {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

// The fixture is `census 5 --by height,lattice --labelled` in format version 1. Never remake it.
class Report : public ::testing::Test {
 protected:
  Report() {
    folder.write("t.csv",
                 testing::read_file(testing::source_path("tests/data/census_table_v1.csv")));
  }

  testing::Scratch folder;
};

TEST_F(Report, WritesTheStatisticsOfTheFixture) {
  const auto outcome = folder.run("posetgame report t.csv --output a/r");
  ASSERT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_EQ(outcome.out, "");
  EXPECT_THAT(folder.read("a/r/sizes.csv"), HasSubstr("\n4,9,6,16,10,5,2,0.3125,8,0.5,219,"));
  EXPECT_THAT(folder.read("a/r/grundy.csv"), HasSubstr("\n3,1,2,1,0.4\n"));
  EXPECT_THAT(folder.read("a/r/option_sets.csv"), HasSubstr("\n{0 1},4,2,4\n{0 1},5,3,7\n"));
  EXPECT_THAT(folder.read("a/r/least_sizes.csv"), HasSubstr("\n{1},0,2,1,&A?\n"));
  EXPECT_THAT(folder.read("a/r/unseen_sets.csv"),
              ::testing::AllOf(HasSubstr("\n{2},impossible,,,\n"),
                               HasSubstr("\n{2 4},not seen,14,true,&M"), Not(HasSubstr("{0 3},"))));
  EXPECT_THAT(folder.read("a/r/by_lattice.csv"), HasSubstr("\n5,true,5,5,0,0,0,"));
  EXPECT_THAT(folder.read("a/r/b-files/second_player_wins.txt"),
              ::testing::EndsWith(".\n0 1\n1 0\n2 1\n3 0\n4 5\n5 1\n"));
  EXPECT_THAT(folder.read("a/r/b-files/set_1_total.txt"),
              ::testing::EndsWith(".\n0 0\n1 0\n2 1\n3 1\n4 2\n5 2\n"));
  EXPECT_THAT(folder.read("a/r/b-files/grundy_triangle.txt"),
              HasSubstr(".\n0 1\n1 0\n2 1\n3 1\n4 0\n5 1\n"));
  EXPECT_THAT(folder.read("a/r/plots/second_player_wins.svg"), HasSubstr("even n"));
}

TEST_F(Report, ThePageStandsAloneAndKeepsTheTablesNameAsText) {
  ASSERT_EQ(folder.run("mv t.csv '<b>&.csv'; posetgame report '<b>&.csv' -o r").status, 0);
  const std::string page = folder.read("r/index.html");
  EXPECT_THAT(page, HasSubstr("<code>&lt;b&gt;&amp;.csv</code> counts 88 posets"));
  EXPECT_THAT(page, HasSubstr("<strong>{0 1 2}</strong><br>n = 3, one of 2"));
  // Six plots, and a witness for each of the 20 sets but the empty one.
  EXPECT_EQ(folder.run("sed '/id=\"unseen/q' r/index.html | grep -o '<svg' | wc -l").out, "25\n");
  EXPECT_THAT(page, HasSubstr("<strong>{0 6}</strong><br>n = 13, least"));
  EXPECT_EQ(folder.run(R"(grep -E "<script|<link|src=|href=.[^#]" r/index.html)").out, "");
  EXPECT_EQ(folder.run(R"(grep -oE " id=[\"'][^\"']*" r/index.html | sort | uniq -d)").out, "");
}

TEST_F(Report, AFailedCheckWritesNothingUnlessTheTableIsCalledPartial) {
  const auto outcome = folder.run(
      "posetgame census 6 | sed 's/^4,{1},0,false,1,/4,{1},0,false,2,/' >bad.csv\n"
      "posetgame report bad.csv -o r");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err, HasSubstr("bad.csv: n = 4, option set {1}: the table has 2 disconn"));
  EXPECT_FALSE(exists(folder.path() / "r"));
  EXPECT_EQ(folder.run("posetgame report bad.csv -o r --partial").status, 0);
}

TEST_F(Report, AKnownWitnessShowsARowLostAtTheLargestSize) {
  // The one poset with {0 2} is counted under {0 1}, which leaves every total right.
  const auto outcome = folder.run(
      "posetgame census 3 | sed '/^3,{0 2},/d; s/^3,{0 1},2,true,1,1,/3,{0 1},2,true,2,2,/' |"
      "posetgame report - -o r");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err, HasSubstr("n = 3, option set {0 2}: the table lacks it"));
  EXPECT_FALSE(exists(folder.path() / "r"));
}

TEST_F(Report, TakesTalliesOfInput) {
  const auto outcome = folder.run(
      "for game in 'chain(70)' 'nim(1,1)' 'nim(1,1)' 'antichain(31)'; do\n"
      "  posetgame convert --game $game --to digraph6\n"
      "done | posetgame census --input - | posetgame report - -o r");
  ASSERT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_THAT(outcome.err, HasSubstr("not a complete census"));
  EXPECT_THAT(folder.read("r/grundy.csv"),
              ::testing::EndsWith("\n2,0,2,0,1\n31,1,1,0,1\n70,70,1,1,1\n"));
  EXPECT_THAT(folder.read("r/index.html"), HasSubstr("Not a complete census"));
  EXPECT_FALSE(exists(folder.path() / "r/b-files"));
}

TEST_F(Report, PlotsEvenTheSmallestCensuses) {
  for (const std::string size : {"0", "1"}) {
    const auto outcome = folder.run("posetgame census " + size + " | posetgame report - -o r");
    EXPECT_EQ(outcome.status, 0) << outcome.err;
  }
}

TEST_F(Report, ExplainsEachFailure) {
  struct Case {
    std::string command;
    int status;
    std::string message;
  };
  for (const Case& failure : std::vector<Case>{
           {"posetgame report t.csv", 2, "--output DIR"},
           {"posetgame report -o r", 2, "TABLE"},
           {"posetgame report missing.csv -o r", 2, "missing.csv"},
           {"posetgame report t.csv -o t.csv", 3, "t.csv: cannot write"},
           {"cp t.csv sizes.csv; posetgame report sizes.csv -o .", 2, "same file as the input"},
           {"p=$(command -v posetgame); PATH=$PWD \"$p\" report t.csv -o r", 3, "needs gnuplot"},
           {"ln -s \"$(type -P false)\" gnuplot; PATH=$PWD:$PATH posetgame report t.csv -o r", 3,
            "gnuplot failed"}}) {
    const auto outcome = folder.run(failure.command);
    EXPECT_EQ(outcome.status, failure.status) << failure.command;
    EXPECT_THAT(outcome.err, HasSubstr(failure.message));
    EXPECT_FALSE(exists(folder.path() / "r"));
  }
}

}  // namespace
}  // namespace pg
