#include <gtest/gtest.h>

#include "tests/support/program.hpp"

namespace pg::testing {
namespace {

TEST(FindCommand, PrintsTheSmallestPosetsForEverySpelling) {
  for (const char* set : {"0,2", "'{0 2}'", "'[0,2]'"}) {
    const Outcome outcome = run(std::string("posetgame find --option-set ") + set);
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.out, "&BW?\n");
    EXPECT_EQ(outcome.err, "");
  }
  EXPECT_EQ(run("posetgame find --option-set '{}'").out, "&?\n");
  EXPECT_EQ(lines_of(run("posetgame find --option-set 0,1,3").out).size(), 3U);
}

TEST(FindCommand, TheOrderDoesNotDependOnTheThreads) {
  const std::string command = "posetgame find --option-set 0,1,2,4,7 --limit 500 --threads ";
  const Outcome alone = run(command + "1");
  EXPECT_EQ(lines_of(alone.out).size(), 500U);
  EXPECT_EQ(run(command + "3").out, alone.out);
}

TEST(FindCommand, SaysWhenItFoundFewerThanAskedFor) {
  const Outcome outcome = run("posetgame find --option-set 0 --limit 5 --up-to 4");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.out, "&@?\n&B??\n");
  EXPECT_EQ(outcome.err, "posetgame: found only 2 of the 5 asked for, up to 4 elements\n");
}

TEST(FindCommand, FindingNothingExitsOneAndLeavesTheOutputFile) {
  const Scratch scratch;
  scratch.write("kept.d6", "earlier\n");
  for (const auto& [arguments, reason] : {std::pair{"3", "impossible"},
                                          {"3 --family 2", "impossible"},
                                          {"2,4 --up-to 7", "not found"},
                                          {"'{}' --family 2", "no infinite family"}}) {
    const Outcome outcome =
        scratch.run(std::string("posetgame find -o kept.d6 --option-set ") + arguments);
    EXPECT_EQ(outcome.status, 1) << arguments;
    EXPECT_NE(outcome.err.find(reason), std::string::npos) << outcome.err;
    EXPECT_EQ(scratch.read("kept.d6"), "earlier\n");
  }
}

TEST(FindCommand, AFamilySaysWhichSolverConfirmedIt) {
  const Outcome outcome =
      run("posetgame find --option-set 0,4 --family 9 | posetgame solve - --json");
  const std::vector<std::string> members = lines_of(outcome.out);
  ASSERT_EQ(members.size(), 9U);
  for (std::size_t i = 0; i < members.size(); ++i) {
    EXPECT_TRUE(members[i].starts_with("{\"elements\":" + std::to_string(9 + 2 * i) +
                                       ",\"grundy\":1,\"option_set\":[0,4],"))
        << members[i];
  }
  EXPECT_EQ(outcome.err,
            "posetgame: confirmed {0 4}: 7 by the plain solver, and 2 of over 22 elements by the "
            "fast solver, which assumes the theorems\n");
}

TEST(FindCommand, RefusesBadUsageInOneLine) {
  for (const char* arguments :
       {"", "--option-set x", "--option-set 0 --limit 0", "--option-set 0 --up-to 17",
        "--option-set 0 --family 1001", "--option-set 0 --family 2 --limit 2"}) {
    const Outcome outcome = run(std::string("posetgame find ") + arguments);
    EXPECT_EQ(outcome.status, 2) << arguments;
    EXPECT_EQ(lines_of(outcome.err).size(), 1U) << outcome.err;
  }
}

}  // namespace
}  // namespace pg::testing
