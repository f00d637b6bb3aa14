// Limits on memory and on processes, against a wish for many threads. Sanitizers need more address
// space and threads than these limits leave.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>

#include "tests/support/program.hpp"

namespace pg {
namespace {

void expect_fewer_threads(const testing::Outcome& outcome, const std::string& answer) {
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_THAT(outcome.err, ::testing::ContainsRegex("using [0-9]+ of 64 threads"));
  EXPECT_EQ(outcome.out, answer);
}

TEST(SlowLimits, EveryCommandTakesTheThreadsThatFitInItsMemory) {
  for (const std::string command :
       {"census 10 --checkpoint c", "enumerate 7", "solve --game 'chomp(5,9)'"}) {
    const std::string answer = testing::run("posetgame " + command).out;
    for (const std::string limit : {"-v 1000000", "-v 300000", "-d 200000"}) {
      SCOPED_TRACE(command + limit);
      std::string script = "ulimit " + limit;
      script += "; timeout 300 posetgame " + command + " --threads 64";
      expect_fewer_threads(testing::run(script), answer);
    }
  }
}

TEST(SlowLimits, BenchDoesNotTimeThreadsThatItCannotHave) {
  const auto outcome = testing::run("ulimit -v 300000; posetgame bench --census 7 --threads 1,64");
  EXPECT_EQ(outcome.status, 3);
  EXPECT_THAT(outcome.err, ::testing::HasSubstr("cannot time 64 threads"));
  EXPECT_EQ(outcome.out, "");
}

// The limit does not bind root.
TEST(SlowLimits, ACensusTakesTheThreadsThatItsUserMayStart) {
  expect_fewer_threads(testing::run(R"sh(cp "$(command -v posetgame)" . && chmod a+rx . posetgame
    ((EUID != 0)) || as_user='setpriv --reuid=65534 --regid=65534 --clear-groups'
    timeout 300 $as_user bash -c 'ulimit -u 20; exec ./posetgame census 10 --threads 64')sh"),
                       testing::run("posetgame census 10").out);
}

TEST(SlowLimits, WithoutLimitsEveryThreadStarts) {
  const auto outcome = testing::run(R"sh(timeout 300 bash -c '
    posetgame census 15 --threads 64 &
    until (($(ls /proc/$!/task | wc -l) == 64 && ++seen == 3)); do sleep 0.05; done
    kill $!; wait $!')sh");
  EXPECT_EQ(outcome.status, 143);
  EXPECT_THAT(outcome.err, ::testing::Not(::testing::HasSubstr("using")));
}

// Whether a thread that cannot start is missed depends on the version of oneTBB, and on timing.
TEST(SlowLimits, ALimitThatComesLaterGivesTheAnswerOrAResourceError) {
  const auto outcome = testing::run(R"sh(mkfifo in
    timeout 300 bash -c 'echo $$ >pid; exec posetgame solve in --threads 64' &
    exec 3>in
    prlimit --pid $(<pid) --data=$(($(awk '/VmData/ {print $2}' /proc/$(<pid)/status) * 1024 + 30000000))
    posetgame convert --game 'chomp(8,12)' --to digraph6 >&3; exec 3>&-; wait $!)sh");
  if (outcome.status == 0) {
    const auto unlimited =
        testing::run("posetgame convert --game 'chomp(8,12)' --to digraph6 | posetgame solve -");
    EXPECT_EQ(outcome.out, unlimited.out);
    return;
  }
  EXPECT_EQ(outcome.status, 3) << outcome.err;
  EXPECT_EQ(testing::lines_of(outcome.err).size(), 1) << outcome.err;
}

}  // namespace
}  // namespace pg
