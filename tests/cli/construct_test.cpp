#include <gmock/gmock.h>

#include "tests/support/program.hpp"

namespace pg::testing {
namespace {

TEST(ConstructCommand, PrintsThePosetAndShowsItsExpression) {
  const Outcome outcome = run("posetgame find --option-set 0,2 --construct");
  EXPECT_EQ(outcome.out, "&BW?\n");
  EXPECT_EQ(outcome.err,
            "posetgame: confirmed by solving; 3 elements, the least possible: chain(1) : "
            "antichain(2)\n");
  EXPECT_EQ(run("posetgame find --option-set 0,2 --construct --json").out,
            R"json({"option_set":[0,2],"elements":3,"digraph6":"&BW?",)json"
            R"json("expression":"chain(1) : antichain(2)","least":true})json"
            "\n");
}

TEST(ConstructCommand, TheExpressionGivesThePosetFarBeyondTheCensus) {
  const Scratch scratch;
  const Outcome outcome = scratch.run(R"sh(
    posetgame find --option-set "$(seq -s, 0 15),$(seq -s, 96 111),17,20" --construct >p.d6 2>said
    posetgame convert --game "$(sed 's/.*least: //' said)" --to digraph6 | cmp - p.d6
    posetgame solve p.d6 --json | grep -c "\[$(seq -s, 0 15),17,20,$(seq -s, 96 111)\]")sh");
  EXPECT_EQ(outcome.out + outcome.err, "1\n");
}

TEST(ConstructCommand, SaysWhyItHasNoPoset) {
  for (const auto& [arguments, reason] :
       {std::pair{"5", "{5} is impossible"},
        {"5 --search 100", "{5} is impossible"},
        {"14,15", "--construct --search SECONDS looks for one"},
        {"50,99", "{50 99} occurs (proved"},
        {"50,99", "give every option set within 0..7, but few pairs"},
        {"14,15 --search 1 --seed 3", "with --seed 3; give more time"}}) {
    const Outcome outcome =
        run(std::string("posetgame find --construct --option-set ") + arguments);
    EXPECT_EQ(outcome.status, 1) << arguments;
    EXPECT_EQ(outcome.out, "") << arguments;
    EXPECT_NE(outcome.err.find(reason), std::string::npos) << outcome.err;
    EXPECT_THAT(outcome.err, ::testing::ContainsRegex("\\} (is impossible|occurs)"));
  }
}

TEST(ConstructCommand, PlainFindSaysWhatElseIsKnown) {
  EXPECT_EQ(run("posetgame find --option-set 0,6 --up-to 8").err,
            "posetgame: {0 6} was not found up to 8 elements; the smallest poset with it has 13 "
            "elements; --construct prints it\n");
}

TEST(ConstructCommand, RefusesBadUsageInOneLine) {
  for (const char* arguments :
       {"--construct", "--option-set 0 --json", "--option-set 0 --search 5",
        "--option-set 0 --construct --seed 1", "--option-set 0 --construct --up-to 5",
        "--option-set 0 --construct --search 0", "--option-set 50,99 --construct --search 5",
        "--table 13", "--table 3 --option-set 0"}) {
    const Outcome outcome = run(std::string("posetgame find ") + arguments);
    EXPECT_EQ(outcome.status, 2) << arguments;
    EXPECT_EQ(lines_of(outcome.err).size(), 1U) << outcome.err;
  }
}

TEST(ConstructCommand, SlowTheTableIsThePublishedOne) {
  EXPECT_EQ(run("posetgame find --table 9").out, read_file(source_path("results/witnesses.csv")));
}

TEST(TheoryCommands, RefuseMiserePlayAndSayWhy) {
  for (const char* command :
       {"find --option-set 0", "verify", "factor --game 'chain(2)'", "reduce --game 'chain(2)'"}) {
    const Outcome outcome = run(std::string("posetgame ") + command + " --misere");
    EXPECT_EQ(outcome.status, 2) << command;
    EXPECT_EQ(outcome.out, "") << command;
    EXPECT_NE(outcome.err.find("no theorem about sums or factors"), std::string::npos) << command;
  }
}

}  // namespace
}  // namespace pg::testing
