#include <gmock/gmock.h>

#include "tests/support/program.hpp"

namespace pg::testing {
namespace {

using ::testing::HasSubstr;

TEST(SolveCommand, PrintsJson) {
  EXPECT_EQ(run("posetgame solve --game 'poset(\"&BW?\")' --json --moves").out,
            R"({"elements":3,"grundy":1,"option_set":[0,2],"outcome":"N","weakly_canonical":false,)"
            R"("winning_moves":["0"],"moves":{"0":0,"1":2,"2":2}})"
            "\n");
  EXPECT_EQ(run("echo '&?' | posetgame solve - --json --moves").out,
            R"({"elements":0,"grundy":0,"option_set":[],"outcome":"P","weakly_canonical":true,)"
            R"("winning_moves":[],"moves":{}})"
            "\n");
}

TEST(SolveCommand, PrintsTextAfterMoves) {
  EXPECT_EQ(run("posetgame solve --game 'nim(1,3)' --after '(1,2)' --moves").out,
            "input:            expression, 3 elements, 1 cover\n"
            "Grundy value:     3\n"
            "option set:       {0 1 2}\n"
            "outcome:          N (the first player wins)\n"
            "weakly canonical: yes\n"
            "winning moves:    (1,1)\n"
            "moves:\n"
            "  (0,0) leaves 2\n"
            "  (1,0) leaves 1\n"
            "  (1,1) leaves 0\n");
}

TEST(SolveCommand, EscapesNames) {
  const Scratch scratch;
  scratch.write("p.json", R"({"a \"b\" \\ é": []})");
  EXPECT_THAT(scratch.run("posetgame solve p.json --json").out, HasSubstr(R"(["a \"b\" \\ é"])"));
  EXPECT_THAT(scratch.run("posetgame solve p.json").out, HasSubstr(R"( "a \"b\" \\ é")"));
}

TEST(SolveCommand, KeepsAProductsNamesUnique) {
  const Scratch scratch;
  scratch.write("p.txt", "a < a.a\n");
  EXPECT_THAT(
      scratch.run(R"(posetgame solve --game 'file("p.txt") * file("p.txt")' --json --moves)").out,
      HasSubstr(R"({"0.a":0,"0.a.a":1,"1.a":2,"1.a.a":3})"));
}

TEST(SolveCommand, AStreamKeepsItsOrderWithAnyThreads) {
  const Scratch scratch;
  scratch.run("nauty-genposetg 7 t q > all.d6");
  const Outcome one = scratch.run("posetgame solve all.d6 --json --moves --threads 1");
  EXPECT_EQ(lines_of(one.out).size(), 2045);
  EXPECT_EQ(
      scratch.run("posetgame solve - --json --moves --threads 4 --strategy table < all.d6").out,
      one.out);
}

TEST(SolveCommand, ABadLineEndsAStreamAndLeavesTheOutputFile) {
  const Scratch scratch;
  scratch.write("in.d6", "&BW?\n&@?\n&BW\n&@?\n");
  const Outcome outcome = scratch.run("posetgame solve in.d6 --json");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_EQ(lines_of(outcome.out).size(), 2);
  EXPECT_THAT(outcome.err, HasSubstr("in.d6:3: "));
  scratch.write("out", "old");
  EXPECT_EQ(scratch.run("posetgame solve in.d6 --output out").status, 2);
  EXPECT_EQ(scratch.read("out"), "old");
}

TEST(SolveCommand, EndsWithStatusThreeAtTheMemoryLimit) {
  const Outcome outcome = run("posetgame solve --game 'chomp(14,14)' --memory 1.5MiB");
  EXPECT_EQ(outcome.status, 3);
  EXPECT_EQ(outcome.out, "");
  EXPECT_THAT(outcome.err, ::testing::ContainsRegex("limit of 1.5 MiB .* after [0-9]+ positions"));
}

TEST(SolveCommand, RefusesBadUsage) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"--game 'chain(1) +'", "--game: column 11"},
      {"--game 'chain(1)' --memory lots", "--memory: 'lots'"},
      {"--game 'chain(1)' --memory 0", "--memory: '0'"},
      {"--game 'chain(1)' --memory 5X", "--memory: '5X'"},
      {"--game 'chain(1)' --strategy luck", "--strategy: 'luck'"},
      {"--game 'chain(1)' --start a", "go together"},
      {"--geography g --start a --game 'chain(1)'", "give one of"},
  };
  for (const auto& [arguments, message] : cases) {
    const Outcome outcome = run("posetgame solve " + arguments);
    EXPECT_EQ(outcome.status, 2) << arguments;
    EXPECT_THAT(outcome.err, HasSubstr(message));
  }
}

TEST(SolveCommand, PlaysGeography) {
  const Scratch scratch;
  scratch.write("g.dot", "digraph { a -> b -> c -> a; a -> d }");
  const std::string command = "posetgame solve --geography g.dot --json --moves --start ";
  EXPECT_EQ(scratch.run(command + "a").out,
            R"({"elements":4,"grundy":2,"option_set":[0,1],"outcome":"N","weakly_canonical":true,)"
            R"("winning_moves":["d"],"moves":{"b":1,"d":0}})"
            "\n");
  EXPECT_THAT(scratch.run(command + "a --after b").out, HasSubstr(R"("moves":{"c":0})"));
  EXPECT_THAT(scratch.run(command + "a --dual").out, HasSubstr(R"("moves":{"c":1})"));
  EXPECT_THAT(scratch.run(command + "z").err, HasSubstr("--start: 'z' is not a vertex"));
  EXPECT_THAT(scratch.run(command + "a --after c").err, HasSubstr("no arc leads from 'a' to 'c'"));
  EXPECT_THAT(scratch.run(command + "a --after b --after c --after a").err,
              HasSubstr("already visited 'a'"));
}

TEST(FactorCommand, ShowsTheTreeAndTheTheorems) {
  EXPECT_EQ(
      run("posetgame factor --game 'substitute(fence(4), chain(1), antichain(3), chain(1), "
          "chain(1))"
          " : chain(1)'")
          .out,
      "input: expression, 7 elements, 11 covers\n"
      "series, 7 elements in 2 factors: value 4, option set {0 1 2 3}, by Theorem 1\n"
      "  prime, 6 elements in 4 factors: value 0, option set {1 2 3}, by Theorem 2, Theorem 4, "
      "table search of 8 positions\n"
      "    quotient: 0.0.0 < [0.1.0], 0.2.0 < [0.1.0], 0.2.0 < 0.3.0\n"
      "    element 0.0.0\n"
      "    parallel, 3 elements in 3 factors: value 1, option set {0}, by Corollary 1\n"
      "      elements 0.1.0 0.1.1 0.1.2\n"
      "    elements 0.2.0 0.3.0\n"
      "  element 1.0; maximal: 1.0\n");
  EXPECT_EQ(run("posetgame factor --game 'chain(2)' --json").out,
            R"({"elements":2,"grundy":2,"option_set":[0,1],"factors":[)"
            R"({"id":0,"kind":"series","members":["0","1"],"children":[1,2],"grundy":2,)"
            R"("option_set":[0,1],"theorems":["theorem-1"],"maximal":true},)"
            R"({"id":1,"kind":"element","members":["0"],"children":[],"grundy":1,)"
            R"("option_set":[0],"theorems":[],"maximal":false},)"
            R"({"id":2,"kind":"element","members":["1"],"children":[],"grundy":1,)"
            R"("option_set":[0],"theorems":[],"maximal":true}]})"
            "\n");
}

}  // namespace
}  // namespace pg::testing
