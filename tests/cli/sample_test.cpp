// posetgame sample, as a user runs it.
#include <gmock/gmock.h>

#include "tests/support/program.hpp"

namespace pg::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::MatchesRegex;
using ::testing::StartsWith;

TEST(SampleCommand, GivesTheSameTableOnAnyThreads) {
  const std::string command = "posetgame sample 5..6 --count 99 --by graded,option-set --threads ";
  const Outcome outcome = run(command + "1");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.out,
              MatchesRegex("n,graded,option_set,grundy,share,standard_error,samples\n"
                           "([56],(true|false),\\{[0-9 ]+\\},[0-6],0\\.[0-9]+,0\\.[0-9]+,99\n)+"));
  EXPECT_THAT(outcome.err, HasSubstr("n=6: the second player wins"));
  EXPECT_EQ(run(command + "3").out, outcome.out);
}

TEST(SampleCommand, ListsPosetsAsEnumerateWritesThem) {
  const Outcome outcome =
      run("posetgame sample 4 --count 300 --list --where 'width<=3' >list; wc -l <list\n"
          "diff <(sort -u list) <(posetgame enumerate 4 --where 'width<=3' | sort)");
  EXPECT_EQ(outcome.out, "300\n");
  EXPECT_EQ(outcome.status, 0);
}

TEST(SampleCommand, TakesAPlugIn) {
  const std::string command = "posetgame sample 7 --count 50 --misere --labelled ";
  const std::string built_in = run(command + "--by relations --where 'relations>8' | sed 1d").out;
  EXPECT_THAT(built_in, StartsWith("7,"));
  EXPECT_EQ(
      run(command + "--by pairs --where 'pairs>8' --plugin " + plugin_path("sample") + " | sed 1d")
          .out,
      built_in);
}

TEST(SampleCommand, PoolsAndPlots) {
  const Scratch folder;
  const Outcome outcome = folder.run(R"sh(set -e
    posetgame sample 7..8 --count 64 --seed 1 -o a.csv --plot a.svg
    posetgame sample 8 --count 100 --seed 2 -o b.csv
    posetgame census 7 -o exact.csv
    posetgame sample --pool a.csv b.csv --plot both.svg --census exact.csv | cut -d, -f1,5 | uniq)sh");
  EXPECT_EQ(outcome.out, "n,samples\n7,64\n8,164\n") << outcome.err;
  for (const std::string plot : {"a.svg", "both.svg"}) {
    EXPECT_THAT(folder.read(plot), HasSubstr(">exact<"));
    EXPECT_THAT(folder.read(plot), HasSubstr(">sampled<"));
  }
  for (const auto& [flags, cause] :
       {std::pair("--pool a.csv a.csv", "only different seeds"),
        {"--pool a.csv b.csv -o b.csv", "b.csv"},
        {"9 --misere --plot p.svg --census exact.csv", "in misere play"},
        {"9 --plot ./p.svg -o p.svg", "a file of its own"},
        {"9 --list --by height", "--list prints no table"},
        {"9..8", "from 9 to 64"},
        {"65", "from 0 to 64"},
        {"", "give one size"}}) {
    const Outcome refused = folder.run(std::string("posetgame sample ") + flags);
    EXPECT_EQ(refused.status, 2) << flags;
    EXPECT_THAT(refused.err, HasSubstr(cause));
    EXPECT_EQ(refused.out, "");
  }
}

TEST(SampleCommand, KeepsTheTableSoFarAtASignal) {
  const Scratch folder;
  for (const std::string output : {"-o F", "| cat >F.partial"}) {
    const Outcome outcome = folder.run(
        "rm -f log; sh -c 'echo $$ >pid; exec \"$@\"' - posetgame sample 1..40 --count 2000 "
        "2>log " +
        output + " &\nuntil grep -qs n=2: log; do sleep 0.05; done; kill -TERM $(cat pid); wait\n" +
        "cat log; test ! -e F && posetgame sample --pool F.partial | cmp - F.partial");
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_THAT(outcome.out, HasSubstr("stopped by SIGTERM; the rows reach n="));
  }
}

TEST(SlowSampleCommand, MakesThePublishedRows) {
  const Outcome outcome =
      run("diff <(posetgame sample 15 --count 100000 --seed 1 | sed 1d) <(grep ^15, '" +
          source_path("results/sampled.csv").string() + "')");
  EXPECT_EQ(outcome.status, 0) << outcome.out;
}

}  // namespace
}  // namespace pg::testing
