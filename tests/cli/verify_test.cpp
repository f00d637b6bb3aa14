#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "tests/support/program.hpp"

namespace pg::testing {
namespace {

std::vector<nlohmann::json> verdicts_of(const Outcome& outcome) {
  std::vector<nlohmann::json> verdicts;
  for (const std::string& line : lines_of(outcome.out)) {
    verdicts.push_back(nlohmann::json::parse(line));
  }
  return verdicts;
}

TEST(VerifyCommand, ConfirmsTheTrueStatementsAndRefutesTheFalse) {
  const Outcome outcome = run("posetgame verify --up-to 6 --json");
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  const auto verdicts = verdicts_of(outcome);
  EXPECT_EQ(verdicts.size(), lines_of(run("posetgame verify --list").out).size());
  ASSERT_GE(verdicts.size(), 13U);
  for (const nlohmann::json& verdict : verdicts) {
    const bool expected = verdict.at("expected");
    EXPECT_EQ(verdict.at("result"), expected ? "holds" : "refuted") << verdict;
    EXPECT_EQ(verdict.at("counterexample").is_null(), expected) << verdict;
    EXPECT_GT(verdict.at("cases"), 0) << verdict;
  }
}

TEST(VerifyCommand, PrintsTheCasesOfTheNamedStatementsInOrder) {
  const Outcome outcome = run("posetgame verify lemma-2 corollary-1 --up-to 4 | tr -s ' '");
  EXPECT_EQ(outcome.out,
            "lemma-2 holds 24 cases up to 4 elements\n"
            "corollary-1 holds 19 cases up to 4 elements\n");
}

TEST(VerifyCommand, ACounterexampleToATrueStatementIsPrintedAndExitsOne) {
  const Scratch scratch;
  const Outcome outcome = scratch.run("posetgame verify theorem-2 --weaken --output found.txt");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(outcome.err, "posetgame: found a counterexample to weakened theorem-2\n");
  EXPECT_NE(scratch.read("found.txt").find("but G(A) = 1 and G(B) = 2"), std::string::npos);
}

TEST(VerifyCommand, ClaimsNothingThatItDidNotTest) {
  const Outcome outcome =
      run("posetgame verify theorem-5 conjecture-1-without-power-of-two "
          "--up-to 2 --json");
  EXPECT_EQ(outcome.status, 0);
  const auto verdicts = verdicts_of(outcome);
  ASSERT_EQ(verdicts.size(), 2U);
  EXPECT_EQ(verdicts[0].at("result"), "untested");
  EXPECT_EQ(verdicts[1].at("result"), "unrefuted");
  for (const char* up_to : {"0", "1"}) {
    EXPECT_EQ(run(std::string("posetgame verify --up-to ") + up_to).status, 0);
  }
}

TEST(VerifyCommand, RefusesBadUsageInOneLineBeforeAnyWork) {
  for (const char* arguments : {"lemma-2 theorem-9", "--up-to 11", "--up-to -1", "--list --json",
                                "lemma-2 converse-one-factor --weaken"}) {
    const Outcome outcome = run(std::string("posetgame verify ") + arguments);
    EXPECT_EQ(outcome.status, 2) << arguments;
    EXPECT_EQ(outcome.out, "") << arguments;
    EXPECT_EQ(lines_of(outcome.err).size(), 1U) << outcome.err;
  }
}

}  // namespace
}  // namespace pg::testing
