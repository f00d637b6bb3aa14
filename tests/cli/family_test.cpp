// solve with --for, --csv, --properties and --outcome.
#include <gmock/gmock.h>

#include "tests/support/program.hpp"

namespace pg::testing {
namespace {

using ::testing::ContainsRegex;
using ::testing::EndsWith;
using ::testing::HasSubstr;
using ::testing::StartsWith;

TEST(SolveFamily, TabulatesEveryCombinationWithTheLastNameFastest) {
  const Outcome outcome =
      run("posetgame solve --game 'nim(a,b)' --for a=1..2 --for b=1..2 --csv --properties "
          "height,connected");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.out + outcome.err,
            "a,b,elements,grundy,option_set,outcome,weakly_canonical,winning_moves,height,"
            "connected\n"
            "1,1,2,0,{1},P,false,{},1,false\n"
            "1,2,3,3,{0 1 2},N,true,\"{(1,1)}\",2,false\n"
            "2,1,3,3,{0 1 2},N,true,\"{(0,1)}\",2,false\n"
            "2,2,4,0,{2 3},P,false,{},2,false\n");
}

TEST(SolveFamily, ARangeMayUseEarlierNames) {
  EXPECT_EQ(
      run("posetgame solve --game 'chain(k)' --for n=-1..3 --for k=1..n-1 --csv --outcome").out,
      "n,k,elements,outcome,winning_moves\n2,1,1,N,{0}\n3,1,1,N,{0}\n3,2,2,N,{0}\n");
}

TEST(SolveFamily, AgreesWithSingleSolvesOnAnyThreads) {
  const std::string options = " --json --moves --misere --dual --after 0";
  const std::string singly =
      run("for n in {15..20}; do posetgame solve --game \"random($n,20,7)\"" + options +
          R"( | sed "s/^{/{\"n\":$n,/"; done)")
          .out;
  EXPECT_EQ(lines_of(singly).size(), 6);
  const std::string family = "posetgame solve --game 'random(n,20,7)' --for n=15..20" + options;
  for (const char* threads : {" --threads 1", " --threads 3"}) {
    EXPECT_EQ(run(family + threads).out, singly);
  }
}

TEST(SolveFamily, AMemberWithoutAnAnswerLosesNoOther) {
  const Scratch scratch;
  const Outcome outcome = scratch.run(
      "posetgame solve --game 'chomp(2+12*(n%2), 2+12*(n%2))' --for n=0..2 --memory 1M --csv "
      "--properties width --threads 2 --output t.csv");
  EXPECT_EQ(outcome.status, 3);
  EXPECT_THAT(scratch.read("t.csv"), EndsWith("\n0,3,2,{0 1},N,true,\"{(1,1)}\",2\n"
                                              "1,195,,,limit,,,14\n"
                                              "2,3,2,{0 1},N,true,\"{(1,1)}\",2\n"));
  EXPECT_THAT(outcome.err, ContainsRegex("^posetgame: n=1: .*1 MiB.*--outcome"));

  const Outcome invalid = run("posetgame solve --game 'chomp(n,1)' --for n=0..1 --outcome --csv");
  EXPECT_EQ(invalid.status, 2);
  EXPECT_THAT(invalid.out, EndsWith("\n0,,invalid,\n1,0,P,{}\n"));
  const Outcome both = run("posetgame solve --game 'chain(n*10^6)' --for n=-1..1 --outcome --csv");
  EXPECT_EQ(both.status, 3);
  EXPECT_THAT(both.out, EndsWith("\n-1,,invalid,\n0,0,P,{}\n1,,limit,\n"));
}

TEST(SolveFamily, EndsQuietlyWhenItsReaderHasGone) {
  const Outcome outcome =
      run("set -o pipefail; timeout 60 posetgame solve --game 'chain(n%3)' --for n=1..10^18 --csv "
          "--outcome | head -2");
  EXPECT_EQ(outcome.status, 141);
  EXPECT_EQ(outcome.out + outcome.err, "n,elements,outcome,winning_moves\n1,1,N,{0}\n");
}

// The message about n = 0 shows that the first row is written.
TEST(SolveFamily, ASignalKeepsTheRowsBesideTheOutputFile) {
  const Scratch scratch;
  scratch.write("t.csv", "old");
  scratch.write("t.csv.partial", "older");
  const Outcome outcome = scratch.run(R"sh(mkfifo err
    timeout -s KILL 60 bash -c 'echo $$ >pid; exec posetgame "$@"' - solve --game 'chain(1/n)' \
      --for n=0..10^18 --csv --outcome --output t.csv 2>err &
    { read -r; kill $(<pid); cat; } <err; wait $!)sh");
  EXPECT_EQ(outcome.status, 143);
  EXPECT_THAT(outcome.out, ContainsRegex("by SIGTERM; the rows reach n=[0-9]+ .*t.csv.partial-2"));
  EXPECT_EQ(scratch.read("t.csv") + scratch.read("t.csv.partial"), "oldolder");
  EXPECT_THAT(scratch.read("t.csv.partial-2"),
              StartsWith("n,elements,outcome,winning_moves\n0,,invalid,\n"));
}

// A member that was built to its end would take several seconds, and have a row.
TEST(SolveFamily, ASignalEndsTheBuildingOfAMember) {
  const Outcome outcome = run(R"sh(mkfifo err
    timeout -s KILL 60 bash -c 'echo $$ >pid; exec posetgame "$@"' - solve --csv --outcome \
      --game 'divisors(n*999999999999999989)' --for n=0..1 --threads 2 2>err &
    { read -r; kill $(<pid); cat >&2; } <err; wait $!)sh");
  EXPECT_EQ(outcome.status, 143);
  EXPECT_EQ(outcome.out, "n,elements,outcome,winning_moves\n0,,invalid,\n");
}

TEST(SolveFamily, RefusesBadUsageBeforeAnyRow) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"", "column 7: 'n' has no value; give a whole number, or its range with --for"},
      {"--for n=1-5", "write NAME=A..B"},
      {"--for n=1...5", "column 6: found '.5'"},
      {"--for n=5..1", "the range is empty"},
      {"--for n=1..10^30", "reaches 2^64"},
      {"--for 2n=1..5", "'2n' is not a name"},
      {"--for n=1..k --for k=1..2", "'k' has no value"},
      {"--for n=1..2 --for n=1..2", "already has a range"},
      {"--for n=1..2 --for k=1..2", "--game does not use 'k'"},
      {"--for k=1..2 --for n=3..k", "always empty"},
      {"--for grundy=1..2", "a key of the answer"},
      {"--for width=1..2 --properties width", "also one of the --properties"},
      {"--properties height,,width", "'' is not one of height"},
      {"--csv --json", "not both"},
      {"--outcome --moves", "--outcome does not find"},
  };
  for (const auto& [arguments, message] : cases) {
    const Outcome outcome = run("posetgame solve --game 'chain(n)' " + arguments);
    EXPECT_EQ(outcome.status, 2) << arguments;
    EXPECT_EQ(outcome.out, "");
    EXPECT_THAT(outcome.err, HasSubstr(message));
  }
  EXPECT_THAT(run("posetgame solve - --for n=1..2").err, HasSubstr("--for needs a --game"));
}

TEST(SolveOutcome, PrintsOnlyWhoWinsAndHow) {
  const std::string command = "posetgame solve --game 'chomp(4,7)' --outcome";
  EXPECT_EQ(run(command).out,
            "input:            expression, 27 elements, 43 covers\n"
            "outcome:          N (the first player wins)\n"
            "winning moves:    (2,3)\n");
  EXPECT_EQ(run(command + " --json --after '(2,3)'").out,
            R"({"elements":19,"outcome":"P","winning_moves":[]})"
            "\n");
}

TEST(SolveOutcome, AStreamHasTheColumnsOfTheFullSolve) {
  const Scratch scratch;
  scratch.run("nauty-genposetg 5 t q > all.d6");
  const std::string command = "posetgame solve all.d6 --csv --dual --misere";
  const std::string table = scratch.run(command + " --outcome --strategy table").out;
  EXPECT_EQ(lines_of(table).size(), 64);
  EXPECT_EQ(table, scratch.run(command + " | cut -d, -f1,4,6,7").out);
}

TEST(SolveOutcome, IsSuggestedOnlyWhereItIsNotGiven) {
  const std::string command = "posetgame solve --game 'chomp(14,14)' --memory 64K";
  EXPECT_THAT(run(command).err, HasSubstr("; --outcome"));
  const Outcome outcome = run(command + " --outcome");
  EXPECT_EQ(outcome.status, 3);
  EXPECT_THAT(outcome.err, ::testing::Not(HasSubstr("--outcome")));
}

TEST(SolveOutcome, PlaysGeography) {
  const std::string command =
      "echo 'digraph { a -> b -> c -> a; a -> d }' | posetgame solve --geography - --start a ";
  EXPECT_EQ(run(command + "--outcome --csv").out, "elements,outcome,winning_moves\n4,N,{d}\n");
  EXPECT_EQ(run(command + "--properties height").status, 2);
}

}  // namespace
}  // namespace pg::testing
