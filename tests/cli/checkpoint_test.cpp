// Checkpoints, shards and merge, through kills, signals, full disks and damage.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "census/store/checkpoint_file.hpp"
#include "census/store/checkpoint_text.hpp"
#include "tests/support/program.hpp"

namespace pg {
namespace {

using ::testing::EndsWith;
using ::testing::HasSubstr;

// Starts a census that would take years, and waits until it has saved some work in the file c.
const std::string endless_census = R"sh(
  posetgame census 16 --checkpoint c --checkpoint-interval 0.01 --output t.csv & census=$!
  trap 'kill -KILL $census 2>/dev/null' EXIT
  until grep -qs '^8 ' c; do kill -0 $census || exit; sleep 0.02; done
)sh";

void expect_refused_untouched(const testing::Scratch& folder, const std::string& command,
                              const std::string& message) {
  const std::string before = folder.read("c");
  const auto outcome = folder.run(command);
  EXPECT_EQ(outcome.status, 2) << command;
  EXPECT_THAT(outcome.err, ::testing::StartsWith("posetgame: c: " + message));
  EXPECT_EQ(outcome.out, "");
  EXPECT_EQ(folder.read("c"), before);
}

// The delays grow, so that the run ends on a machine of any speed.
TEST(Checkpoint, KillsAtRandomMomentsChangeNoByteSlow) {
  const auto outcome = testing::run(R"sh(
    RANDOM=1
    for ((kills = 0; ; ++kills)); do
      delay=$(printf '%de-3' $((5 + kills + RANDOM % 40)))
      timeout --foreground -s KILL $delay posetgame census 11 --threads $((1 + RANDOM % 4)) \
        --checkpoint c --checkpoint-interval 0.002 >resumed
      status=$?
      ((status == 137 || status == 124)) || break
    done
    ((status == 0 && kills > 0)) && posetgame census 11 | cmp - resumed)sh");
  EXPECT_EQ(outcome.status, 0) << outcome.err;
}

TEST(Checkpoint, SignalsSaveAndSayHowToResume) {
  for (const auto& [name, status] : {std::pair("INT", 130), {"TERM", 143}, {"USR1", 138}}) {
    const testing::Scratch folder;
    const auto outcome = folder.run(endless_census + "kill -" + name + " $census; wait $census");
    EXPECT_EQ(outcome.status, status);
    EXPECT_THAT(outcome.err, EndsWith("saved in c: run the same command to resume\n"));
    EXPECT_EQ(folder.run("ls -A").out, "c\n");
    EXPECT_THAT(folder.run("posetgame merge c").err,
                HasSubstr("unfinished; resume it with: posetgame census 16 --checkpoint c;"));
  }
}

TEST(Checkpoint, IsLockedOnlyWhileItsCensusLives) {
  const auto outcome = testing::run(endless_census + R"sh(
    timeout 60 posetgame census 16 --checkpoint c 2>&1; echo $?
    kill -KILL $census; wait $census
    posetgame census 15 --checkpoint c 2>&1)sh");
  EXPECT_EQ(outcome.out,
            "posetgame: c: in use by a running census; if that was on a node that has died, copy "
            "the file and move the copy over it, which drops the lock\n2\n"
            "posetgame: c: this checkpoint belongs to 'census 16', not to 'census 15'\n");
}

TEST(Checkpoint, ALockThatOutlivesItsRunGoesAsTheMessageSays) {
  const auto outcome = testing::run(R"sh(
    posetgame census 6 --checkpoint c >table
    exec 9<c; flock 9
    posetgame census 6 --checkpoint c; echo $?
    cp c copy && mv copy c && posetgame census 6 --checkpoint c | cmp - table; echo $?)sh");
  EXPECT_EQ(outcome.out, "2\n0\n");
}

TEST(Checkpoint, IsReplacedByNoOutput) {
  const testing::Scratch folder;
  ASSERT_EQ(folder
                .run("posetgame census 3 --checkpoint c >t.csv; ln -s c link; mkdir r; ln -s ../c "
                     "r/sizes.csv")
                .status,
            0);
  const std::string saved = folder.read("c");
  for (const std::string command :
       {"census 5 -o c", "census 5 -o link", "merge c -o c", "enumerate 2 -o c",
        "verify --list -o c", "find --option-set 0 -o c", "solve --game 'chain(1)' -o c",
        "factor --game 'chain(1)' -o c", "convert --game 'chain(1)' --to csv -o c",
        "draw --game 'chain(1)' --to dot -o c", "report t.csv -o r"}) {
    const auto outcome = folder.run("posetgame " + command);
    EXPECT_EQ(outcome.status, 2) << command;
    EXPECT_THAT(outcome.err, HasSubstr("is a checkpoint")) << command;
    EXPECT_EQ(folder.read("c"), saved);
  }
}

TEST(Checkpoint, OnceFinishedPrintsItsTableAgainWithoutWork) {
  const testing::Scratch folder;
  const std::string table =
      folder.run("posetgame census 7 --by width --labelled --checkpoint c").out;
  const auto again = folder.run("posetgame census 7 --by width --labelled --checkpoint c");
  EXPECT_EQ(again.out, table);
  EXPECT_THAT(again.err, ::testing::Not(HasSubstr("solved")));
  EXPECT_EQ(table, folder.run("posetgame census 7 --by width --labelled").out);
}

TEST(Checkpoint, AnotherJobsIsRefused) {
  const testing::Scratch folder;
  ASSERT_EQ(folder.run("posetgame census 6 --checkpoint c").status, 0);
  for (const std::string job :
       {"7", "6 --method nauty", "6 --by height", "6 --labelled", "6 --shard 0/2"}) {
    expect_refused_untouched(folder, "posetgame census " + job + " --checkpoint c",
                             "this checkpoint belongs to 'census 6', not to 'census " + job + "'");
  }
}

TEST(Checkpoint, ADamagedOneIsRefused) {
  const testing::Scratch folder;
  const std::string command = "posetgame census 6 --checkpoint c";
  ASSERT_EQ(folder.run(command).status, 0);
  const std::string good = folder.read("c");
  std::string flipped = good;
  flipped[good.size() / 2] ^= 1;
  for (const std::string& damaged : {flipped, good.substr(0, good.size() / 2), std::string()}) {
    folder.write("c", damaged);
    expect_refused_untouched(folder, command, "damaged checkpoint");
  }
  folder.write("c", "my thesis");
  expect_refused_untouched(folder, command, "not a posetgame checkpoint");
}

TEST(Checkpoint, AFailedSaveKeepsTheLastGoodOne) {
  const testing::Scratch folder;
  const std::string command = "posetgame census 9 --checkpoint c --checkpoint-interval 0";
  const auto full = folder.run("ulimit -f 2; " + command);
  EXPECT_EQ(full.status, 3);
  EXPECT_THAT(full.err, HasSubstr("c: cannot write"));
  EXPECT_EQ(folder.run("ls -A").out, "c\n");
  const auto resumed = folder.run(command);
  EXPECT_THAT(resumed.err, HasSubstr("resuming"));
  EXPECT_EQ(resumed.out, folder.run("posetgame census 9").out);
}

// Examples are left out of the comparison, since they may change from release to release.
TEST(Checkpoint, ThoseOfFormat1ResumeAndMergeSlow) {
  const auto outcome = testing::run(
      "cp '" + testing::source_path("tests/data/checkpoints-1").string() + "'/* ." + R"sh(
    set -eo pipefail
    counts() { posetgame "$@" | sed 's/,&[^,]*//'; }
    posetgame census 10 --shard 1/2 --checkpoint shard-1.ckpt
    counts merge shard-0.ckpt shard-1.ckpt | cmp - <(counts census 10)
    job=(census 9 --by height,prime --labelled)
    counts "${job[@]}" --method nauty --checkpoint nauty.ckpt | cmp - <(counts "${job[@]}"))sh");
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_THAT(outcome.err, HasSubstr("resuming from shard-1.ckpt"));
  EXPECT_THAT(outcome.err, HasSubstr("resuming from nauty.ckpt"));
}

TEST(Checkpoint, ThoseOfFormat2ResumeAndMerge) {
  const auto outcome = testing::run(
      "cp '" + testing::source_path("tests/data/checkpoints-2").string() + "'/* ." + R"sh(
    set -eo pipefail
    counts() { posetgame "$@" | sed 's/,&[^,]*//'; }
    job=(census 11 --where 'height<=2' --where connected=true --misere)
    posetgame "${job[@]}" --shard 1/2 --checkpoint shard-1.ckpt
    counts merge shard-0.ckpt shard-1.ckpt | cmp - <(counts "${job[@]}")
    job=(census 8 --where graded=true --by interval-order --labelled)
    counts "${job[@]}" --method nauty --checkpoint filter.ckpt | cmp - <(counts "${job[@]}")
    posetgame census 11 --where 'height<3' --checkpoint shard-0.ckpt)sh");
  EXPECT_EQ(outcome.status, 2) << outcome.err;
  EXPECT_THAT(outcome.err, HasSubstr("resuming from shard-1.ckpt"));
  EXPECT_THAT(outcome.err, HasSubstr("resuming from filter.ckpt"));
  EXPECT_THAT(outcome.err, HasSubstr(R"("connected=true" --misere --shard 0/2', not to)"));
}

TEST(Checkpoint, GradedShardsThatWereFilteredMergeWithPrunedOnes) {
  const auto outcome = testing::run(
      "cp '" + testing::source_path("tests/data/checkpoints-2").string() + "'/* ." + R"sh(
    set -eo pipefail
    job=(census 10 --where graded=true)
    posetgame "${job[@]}" --shard 1/3 --checkpoint graded-1.ckpt
    posetgame "${job[@]}" --shard 2/3 --checkpoint graded-2.ckpt
    posetgame merge graded-?.ckpt | cmp - <(posetgame "${job[@]}"))sh");
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_THAT(outcome.err, HasSubstr("resuming from graded-1.ckpt"));
  EXPECT_THAT(outcome.err, HasSubstr("were counted by a version that kept no record"));
}

TEST(Checkpoint, KeepsTheAuditsTotalForMergeAndStatus) {
  const auto outcome = testing::run(R"sh(
    set -e
    for r in 0 1 2; do posetgame census 7 --audit 100 --shard $r/3 --checkpoint $r.ckpt; done 2>log
    posetgame merge . >table
    posetgame status . --json)sh");
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  // All but the posets of 0 and 1 elements, which the kernel does not solve.
  EXPECT_THAT(outcome.err, HasSubstr("audit: nauty and the plain solver agree on 2,449 posets\n"));
  EXPECT_THAT(outcome.out, HasSubstr(R"("audit":{"agreed":2449,"unrecorded":0})"));
}

TEST(Checkpoint, IsWrittenInTheNewestFormatWhateverTheJob) {
  const auto outcome = testing::run(R"sh(
    for option in --by=lattice --by=interval-order --misere --where=prime=true --where=height=2; do
      posetgame census 3 $option --checkpoint c$option >/dev/null
      sed -n '1p; 3p' c$option | paste -s -d ' '
    done)sh");
  EXPECT_EQ(outcome.out,
            "posetgame checkpoint 3 units least-labelling-1\n"
            "posetgame checkpoint 3 units least-labelling-1\n"
            "posetgame checkpoint 3 units least-labelling-1\n"
            "posetgame checkpoint 3 units least-labelling-1\n"
            "posetgame checkpoint 3 units pruned-1\n");
}

class Merge : public ::testing::Test {
 protected:
  void SetUp() override {
    const auto outcome = folder.run(R"sh(
      set -e; mkdir p
      for r in 0 1 2 3 4; do posetgame census 8 --shard $r/5 --checkpoint p/$r.ckpt; done)sh");
    ASSERT_EQ(outcome.status, 0);
    ASSERT_EQ(outcome.out, "");
  }

  std::string refusal(const std::string& command) const {
    const auto outcome = folder.run(command);
    EXPECT_EQ(outcome.status, 2) << command;
    EXPECT_EQ(outcome.out, "");
    return outcome.err;
  }

  testing::Scratch folder;
};

TEST_F(Merge, GivesTheBytesOfAnUnshardedRun) {
  const std::string whole = folder.run("posetgame census 8").out;
  EXPECT_EQ(folder.run("posetgame merge p/{3,1,4,0,2}.ckpt").out, whole);
  EXPECT_EQ(folder.run("echo log >p/slurm.out; mv p/2.ckpt p/two; posetgame merge p").out, whole);
}

TEST_F(Merge, ListsMissingAndUnfinishedShards) {
  EXPECT_THAT(refusal("posetgame merge p/2.ckpt"),
              EndsWith("4 missing and 0 unfinished; run again with --array=0-1,3-4\n"));
  EXPECT_THAT(refusal(R"sh(
    rm p/1.ckpt; (ulimit -f 1; posetgame census 8 --shard 1/5 --checkpoint p/1.ckpt)
    posetgame merge p)sh"),
              EndsWith("0 missing and 1 unfinished; run again with --array=1\n"));
}

TEST_F(Merge, NamesADamagedShardAndListsIt) {
  const std::string message = refusal("truncate -s 200 p/3.ckpt; posetgame merge p");
  EXPECT_THAT(message, HasSubstr("p/3.ckpt: damaged"));
  EXPECT_THAT(message, EndsWith("--array=3\n"));
}

TEST_F(Merge, KeepsItsMessageShortHoweverMuchIsWrongSlow) {
  const std::string damaged =
      refusal("for i in {100..400}; do echo >p/$i.ckpt; done; posetgame merge p");
  EXPECT_THAT(damaged, EndsWith("(remove it); 298 more are damaged\n"));
  EXPECT_LT(damaged.size(), 1000);
  const std::string missing = refusal(R"sh(
    mkdir q; seq 1000 2 1900 | xargs -P 2 -I R posetgame census 0 --shard R/9999 --checkpoint q/R.ckpt -q
    posetgame merge q)sh");
  EXPECT_THAT(missing, HasSubstr("for the first 1399 run again with --array=0-999,1001,1003,"));
  EXPECT_LT(missing.size(), 2300);
}

// The damage keeps every total.
TEST_F(Merge, ChecksTheDisconnectedCounts) {
  CensusState state = read_checkpoint(folder.path() / "p/0.ckpt");
  CensusRows rows = state.tally.take_rows();
  const auto is_mixed = [](const CensusRow& row) {
    return row.size == 8 && row.connected > 0 && row.connected < row.posets;
  };
  ++std::find_if(rows.begin(), rows.end(), is_mixed)->connected;
  --std::find_if(rows.rbegin(), rows.rend(), is_mixed)->connected;
  state.tally.add(rows);
  folder.write("p/0.ckpt", checkpoint_text(state));
  const auto outcome = folder.run("posetgame merge p");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(outcome.out, "");
  EXPECT_THAT(outcome.err, ::testing::ContainsRegex("THE CENSUS IS WRONG: n = 8, .* disconnected"));
}

TEST_F(Merge, RefusesRepeatedAndMismatchedShards) {
  EXPECT_THAT(refusal("posetgame merge p p/3.ckpt"), HasSubstr("repeats shard 3/5"));
  for (const std::string job : {"7 --shard 4/5", "8 --shard 4/6", "8 --labelled --shard 4/5",
                                "8 --by width --shard 4/5", "8 --method nauty --shard 4/5"}) {
    EXPECT_THAT(refusal("rm p/4.ckpt; posetgame census " + job +
                        " --checkpoint p/4.ckpt; posetgame merge p"),
                HasSubstr("p/4.ckpt: belongs to 'census " + job + "', but p/0.ckpt"));
  }
}

TEST_F(Merge, RefusesBadPaths) {
  EXPECT_THAT(refusal("posetgame merge"), HasSubstr("CHECKPOINT is missing"));
  EXPECT_THAT(refusal("echo n >t.csv; posetgame merge p t.csv"),
              EndsWith("t.csv: not a posetgame checkpoint, or a damaged one\n"));
  EXPECT_THAT(refusal("posetgame merge nowhere"), HasSubstr("nowhere: No such file"));
  EXPECT_THAT(refusal("mkdir empty; posetgame merge empty"), HasSubstr("no checkpoints"));
  EXPECT_THAT(refusal("posetgame merge p --output p/0.ckpt"), HasSubstr("is a checkpoint"));
}

}  // namespace
}  // namespace pg
