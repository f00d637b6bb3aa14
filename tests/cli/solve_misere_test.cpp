#include <gmock/gmock.h>

#include "tests/support/program.hpp"

namespace pg::testing {
namespace {

using ::testing::EndsWith;
using ::testing::HasSubstr;

TEST(SolveMisere, GivesAnotherValueThanNormalPlay) {
  const std::string command = R"(echo '&DKS???' | posetgame solve - --json)";
  EXPECT_THAT(run(command).out, HasSubstr(R"("grundy":1,)"));
  EXPECT_THAT(run(command).out, ::testing::Not(HasSubstr("play")));
  for (const char* strategy : {"automatic", "table", "symmetry"}) {
    const std::string out = run(command + " --misere --strategy " + strategy).out;
    EXPECT_THAT(out, HasSubstr(R"("grundy":3,)"));
    EXPECT_THAT(out, EndsWith(",\"play\":\"misere\"}\n"));
  }
}

TEST(SolveMisere, PrintsTextAfterMoves) {
  EXPECT_EQ(run("posetgame solve --game 'nim(1,3)' --after '(1,2)' --moves --misere").out,
            "input:            expression, 3 elements, 1 cover\n"
            "play:             misere (whoever moves last loses)\n"
            "Grundy value:     3\n"
            "option set:       {0 1 2}\n"
            "outcome:          N (the first player wins)\n"
            "weakly canonical: yes\n"
            "winning moves:    (1,0)\n"
            "moves:\n"
            "  (0,0) leaves 2\n"
            "  (1,0) leaves 0\n"
            "  (1,1) leaves 1\n");
}

TEST(SolveMisere, TheFirstPlayerWinsTheEmptyPosetAndLosesAPoint) {
  EXPECT_EQ(run("printf '&?\\n&@?\\n' | posetgame solve - --misere --json --moves --threads 2").out,
            R"({"elements":0,"grundy":1,"option_set":[],"outcome":"N","weakly_canonical":false,)"
            R"("winning_moves":[],"moves":{},"play":"misere"})"
            "\n"
            R"({"elements":1,"grundy":0,"option_set":[1],"outcome":"P","weakly_canonical":false,)"
            R"("winning_moves":[],"moves":{"0":1},"play":"misere"})"
            "\n");
  EXPECT_THAT(run("posetgame solve --game 'chain(1)' --after 0 --misere").out,
              EndsWith("outcome:          N (the first player wins)\n"
                       "weakly canonical: no\n"
                       "winning moves:    none (no move is left, so the game is already won)\n"));
}

TEST(SolveMisere, PlaysGeography) {
  EXPECT_THAT(run("echo 'digraph { a -> b -> c -> a; a -> d }' | posetgame solve --geography - "
                  "--start a --misere --moves --json")
                  .out,
              EndsWith(R"("winning_moves":["b"],"moves":{"b":0,"d":1},"play":"misere"})"
                       "\n"));
}

TEST(SolveMisere, SaysWhyItCannotAnswer) {
  const Outcome refused = run("posetgame solve --game 'chain(2)' --misere --strategy components");
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.err, HasSubstr("needs normal play"));
  const Outcome full = run("posetgame solve --game 'fence(200)' --misere --memory 256K");
  EXPECT_EQ(full.status, 3);
  EXPECT_THAT(full.err, HasSubstr("limit of 256 KiB stopped the misere search of 200 elements"));
  EXPECT_EQ(refused.out + full.out, "");
}

}  // namespace
}  // namespace pg::testing
