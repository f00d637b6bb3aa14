// posetgame bench: the shape of what it writes, and nothing about its times.
#include <gmock/gmock.h>

#include "tests/support/program.hpp"

namespace pg::testing {
namespace {

using ::testing::HasSubstr;

TEST(BenchCommand, GivesARowForEachWorkAndNumberOfThreads) {
  const Scratch folder;
  const Outcome outcome = folder.run(
      "posetgame bench --census 7 --game 'chomp(3,9)' --threads 3,1 --repeat 2 --plot p.svg");
  ASSERT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_THAT(outcome.out,
              ::testing::MatchesRegex(R"re(work,threads,seconds,cpu_seconds,speedup,efficiency
census 7,1,[0-9.]+,[0-9.]+,1.000,1.000
census 7,3(,[0-9.]+){4}
"solve chomp\(3,9\)",1,[0-9.]+,[0-9.]+,1.000,1.000
"solve chomp\(3,9\)",3(,[0-9.]+){4}
)re"));
  EXPECT_THAT(folder.read("p.svg"), HasSubstr("solve chomp(3,9)<"));
}

TEST(BenchCommand, KeepsAGamesTextOutOfThePlotsCommands) {
  const Scratch folder;
  const Outcome outcome = folder.run(R"sh(
    echo 'a < b' >'`touch x`<&'
    posetgame bench --game $'file(\'`touch x`<&\')\n+ chain(1)' --threads 1 --plot p.svg && ! test -e x)sh");
  ASSERT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_THAT(folder.read("p.svg"), HasSubstr("`touch x`&lt;&amp;"));
}

TEST(BenchCommand, RefusesBadUsageBeforeAnyWork) {
  for (const std::string arguments :
       {"--threads 1,,2", "--threads 0", "--repeat 0", "--game 'chain('", "--plot p.png"}) {
    const Outcome outcome = run("timeout 60 posetgame bench --census 16 " + arguments);
    EXPECT_EQ(outcome.status, 2) << arguments;
    EXPECT_THAT(outcome.err, HasSubstr(arguments.substr(0, arguments.find(' '))));
  }
}

}  // namespace
}  // namespace pg::testing
