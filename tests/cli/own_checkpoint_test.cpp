// A census that is given no checkpoint keeps its work in the state folder; and posetgame status.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/support/program.hpp"

namespace pg {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

class OwnCheckpoint : public ::testing::Test {
 protected:
  // `start ARGUMENT...` runs a census until it has saved a new file, and `stop SIGNAL` ends it.
  testing::Outcome run(const std::string& command) const {
    return folder.run(R"sh(
      export XDG_STATE_HOME=$PWD/state
      files() { ls -A state/posetgame 2>/dev/null | wc -l; }
      trap 'kill -KILL $(jobs -p) 2>/dev/null' EXIT
      start() {
        local before=$(grep -ls '^8 ' state/posetgame/* | wc -l)
        posetgame census "$@" --checkpoint-interval 0.01 & census=$!
        until (($(grep -ls '^8 ' state/posetgame/* | wc -l) > before)); do
          kill -0 $census || exit; sleep 0.01
        done
      }
      stop() { kill -$1 $census; wait $census; echo $?; }
      )sh" + command);
  }

  testing::Scratch folder;
};

TEST_F(OwnCheckpoint, SlowTheSameCommandResumesAndThenTheFileGoes) {
  const auto outcome = run(R"sh(
    start 12 --threads 1 -o t.csv; stop TERM; files
    posetgame census 12 -o t.csv; files
    head -n $(wc -l <t.csv) )sh" +
                           testing::source_path("results/census.csv").string() + " | cmp - t.csv");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.out, "143\n1\n0\n");
  EXPECT_THAT(outcome.err, HasSubstr("run the same command to resume\nposetgame: resuming from "));
}

TEST_F(OwnCheckpoint, AShortCensusLeavesNothing) {
  EXPECT_EQ(run("posetgame census 7 >/dev/null; posetgame census 8 | head -n 0; ls -A").out, "");
}

TEST_F(OwnCheckpoint, AFailedWriteKeepsTheWholeCensus) {
  const auto outcome = run(R"sh(
    posetgame census 7 --by height >whole
    head -c 8100 /dev/zero >log
    (ulimit -f 8; posetgame census 7 --by height >>log; echo $?); files
    posetgame census 7 --by height | cmp - whole; files)sh");
  EXPECT_EQ(outcome.out, "3\n1\n0\n") << outcome.err;
  EXPECT_THAT(outcome.err, HasSubstr("run the same command to write the table"));
}

TEST_F(OwnCheckpoint, TwoRunsOfOneJobEachKeepTheirWork) {
  const auto outcome = run(R"sh(
    start 16 --threads 1; first=$census
    start 16 --threads 1; posetgame status | grep -c ': running'
    stop TERM; census=$first; stop TERM; posetgame status | grep -c 'resume  *posetgame census 16$')sh");
  EXPECT_EQ(outcome.out, "2\n143\n143\n2\n");
  EXPECT_THAT(outcome.err, Not(HasSubstr("resuming")));
}

TEST_F(OwnCheckpoint, OtherJobsAndMethodsTakeUpNothing) {
  const auto outcome = run(R"sh(
    posetgame census 5 --checkpoint c >/dev/null 2>&1
    head -c 8190 /dev/zero >log
    (ulimit -f 8; posetgame census 5 >>log 2>&1); files
    for options in '5 --method nauty' '5 --no-checkpoint' '5 --misere' 4; do
      posetgame census $options >/dev/null
    done; files)sh");
  EXPECT_EQ(outcome.out, "1\n1\n");
  EXPECT_THAT(outcome.err, Not(HasSubstr("resuming")));
}

TEST_F(OwnCheckpoint, AnUnwritableFolderIsReportedOnceAndStopsNothing) {
  const auto outcome = run("touch state; posetgame census 6 --checkpoint-interval 0 -q");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.out, testing::run("posetgame census 6").out);
  const auto messages = testing::lines_of(outcome.err);
  ASSERT_EQ(messages.size(), 2U);
  EXPECT_THAT(messages[0], HasSubstr("its work is not being saved"));
}

TEST_F(OwnCheckpoint, ADamagedOneIsLeftAloneAndNotResumed) {
  const auto outcome = run(R"sh(
    start 16; stop TERM; sed -i '/^8 /d' state/posetgame/*
    start 16; stop TERM; files)sh");
  EXPECT_EQ(outcome.out, "143\n143\n2\n");
  EXPECT_THAT(outcome.err, HasSubstr("checksum does not match; it is not resumed"));
}

TEST_F(OwnCheckpoint, StatusWritesTheCompleteSizesOfARunningCensus) {
  const auto outcome = run(R"sh(
    start 16 --threads 1 --where 'height<=9' --labelled
    kill -STOP $census
    posetgame status state/posetgame --json --output so-far.csv >json
    size=$(sed -E 's/.*"finished_size":([0-9]+).*/\1/' json)
    posetgame census $size --where 'height<=9' --labelled | cmp - so-far.csv && cat json)sh");
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_THAT(outcome.out, HasSubstr(R"("finished":false,)"));
  EXPECT_THAT(outcome.out, HasSubstr(R"("running":true,)"));
}

TEST(Status, CountsShardsAndKeepsJobsApart) {
  const testing::Scratch folder;
  const auto outcome = folder.run(R"sh(
    mkdir d
    for r in 0 2; do posetgame census 6 --shard $r/3 --checkpoint d/$r.ckpt -q; done
    posetgame status d | grep -v posets
    posetgame status d -o t >/dev/null; echo $?
    posetgame census 6 --shard 1/3 --checkpoint d/1.ckpt -q
    posetgame status d -o - | cmp - <(posetgame census 6)
    posetgame census 3 --checkpoint "d/it's" >/dev/null
    posetgame status d --json | cut -d, -f1-5
    eval "$(posetgame status "d/it's" | sed -n 's/^  table//p')" | wc -l)sh");
  EXPECT_EQ(outcome.out,
            "census 6: unfinished\n"
            "  complete sizes  none\n"
            "  shards          3 in all: 2 finished, 0 unfinished (0 running), 1 missing\n"
            "2\n"
            R"({"job":"census 6","n":6,"finished":true,"finished_size":6,"posets":406)"
            "\n"
            R"({"job":"census 3","n":3,"finished":true,"finished_size":3,"posets":9)"
            "\n9\n");
}

}  // namespace
}  // namespace pg
