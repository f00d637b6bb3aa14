// Commands that read from a pipe which falls silent, and census --input when a signal stops it.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>

#include "tests/support/program.hpp"

namespace pg {
namespace {

// `start ARGUMENT...` runs posetgame, which reads what goes to descriptor 3 and writes to 4.
// `finish` prints its exit status.
constexpr const char* two_pipes = R"sh(
  start() {
    rm -f in out; mkfifo in out
    timeout -s KILL 60 bash -c 'echo $$ >pid; exec posetgame "$@"' - "$@" <in >out &
    exec 3>in 4<out
  }
  finish() { wait $!; echo "status $?"; }
)sh";

class SilentPipe : public ::testing::TestWithParam<int> {
 protected:
  testing::Outcome run(const std::string& script) const {
    return folder.run(two_pipes + ("threads=--threads=" + std::to_string(GetParam())) + "\n" +
                      script);
  }

  // Runs census --input, and then `script` once the posets are tallied. The comments after them are
  // more than the pipe holds, so the posets have been read when the program next polls.
  testing::Outcome tally_then(const std::string& options, const std::string& script) const {
    return run("start census --input - $threads " + options + R"sh(
      { posetgame enumerate 5; yes '#' | head -n 100000; } >&3
      until grep -qs poll /proc/$(<pid)/wchan || ((++tries > 100)); do sleep 0.05; done
      )sh" + script +
               "; finish; cat <&4");
  }

  testing::Scratch folder;
};

INSTANTIATE_TEST_SUITE_P(Threads, SilentPipe, ::testing::Values(1, 3));

TEST_P(SilentPipe, EachPosetIsAnsweredBeforeTheNextIsWritten) {
  for (const std::string command :
       {"solve - --json", "factor - --json", "convert - --to digraph6"}) {
    for (const std::string posets : {"'&?' '&AO' '&A?'", "'[[0,1]]' '[[0,1],[0,2]]' '[[1,0]]'",
                                     R"('digraph {a->b}' $'digraph {\na\n}' 'digraph {a;b}')"}) {
      folder.write("command", command);
      const auto outcome = run("command=$(<command); posets=(" + posets + R"sh()
        start $command $threads
        for poset in "${posets[@]}"; do echo "$poset" >&3; read -r line <&4; echo "$line"; done >got
        exec 3>&-; finish
        printf '%s\n' "${posets[@]}" | posetgame $command | cmp - got)sh");
      ASSERT_EQ(outcome.out, "status 0\n") << command << posets << outcome.err;
      EXPECT_EQ(outcome.status, 0) << command << posets << outcome.err;
    }
  }
}

TEST_P(SilentPipe, HalfALineHoldsNoAnswerBack) {
  const auto outcome = run(R"sh(start solve - --json $threads
    printf '&AO\n&AO\n&AO\n&A' >&3; head -n 3 <&4 | wc -l
    echo O >&3; exec 3>&-; wc -l <&4; finish)sh");
  EXPECT_EQ(outcome.out, "3\n1\nstatus 0\n") << outcome.err;
}

TEST_P(SilentPipe, ABadPosetEndsTheRunAtOnce) {
  for (const std::string command : {"solve -", "factor -", "census --input -"}) {
    const auto outcome =
        run("start " + command + R"( $threads; printf '&AO\n&AO\n&A\n' >&3; finish)");
    EXPECT_EQ(outcome.out, "status 2\n") << command;
    EXPECT_THAT(outcome.err, ::testing::HasSubstr("stdin:3"));
  }
}

TEST_P(SilentPipe, AStoppedTallyIsKeptApartFromTheOutput) {
  folder.write("t.csv", "old");
  folder.write("t.csv.partial", "earlier");
  const auto outcome = tally_then("--by height --output t.csv", "kill -TERM $(<pid)");
  EXPECT_EQ(outcome.out, "status 143\n");
  EXPECT_EQ(outcome.err,
            "posetgame: stopped by SIGTERM after 63 posets, up to line 63 of stdin; their table is "
            "in t.csv.partial-2, and the rest starts at line 64\n");
  EXPECT_EQ(folder.read("t.csv") + folder.read("t.csv.partial"), "oldearlier");
  EXPECT_THAT(folder.read("t.csv.partial-2"), ::testing::StartsWith("# PARTIAL: "));
  EXPECT_EQ(run("posetgame report t.csv.partial-2 --output report").status, 2);
  EXPECT_EQ(run("sed '1d; s/_so_far//g' t.csv.partial-2").out,
            run("posetgame enumerate 5 | posetgame census --input - --by height").out);
}

TEST_P(SilentPipe, AnInputThatEndsWithTheSignalIsNotWhole) {
  for (const std::string rest : {"", "&D?"}) {
    const auto outcome = tally_then("", "printf '" + rest + "' >&3; kill -INT $(<pid); exec 3>&-");
    EXPECT_EQ(outcome.out, "status 130\n");
    EXPECT_THAT(outcome.err,
                ::testing::HasSubstr(
                    "63 posets, up to line 63 of stdin; their table is in census.partial"));
  }
}

TEST_P(SilentPipe, AStopEndsALongSolveAndCountsWholeRecords) {
  const auto outcome = run(R"sh(
    printf 'digraph {\na -> b\n}\n' >posets.dot
    posetgame convert --game 'chomp(14,14)' --to dot >>posets.dot
    start census --input posets.dot $threads
    # The long solve is under way once it has had a second of CPU time.
    until [[ -s pid ]] && (($(cut -d' ' -f14 /proc/$(<pid)/stat || echo 999) > 100)); do sleep 0.05; done
    kill -USR1 $(<pid); finish)sh");
  EXPECT_EQ(outcome.out, "status 138\n");
  EXPECT_THAT(outcome.err, ::testing::HasSubstr("after 1 poset, up to line 3 of posets.dot"));
}

TEST_P(SilentPipe, AStopBeforeTheFirstPosetLeavesNoFile) {
  for (const std::string input : {"-", "unopened"}) {
    const auto outcome =
        run("rm -f pid; mkfifo unopened; start census $threads --input " + input + R"sh(
      catches_term() { ((0x$(sed -n 's/^SigCgt:\s*//p' /proc/$(<pid)/status) & 0x4000)); }
      until [[ -s pid ]] && catches_term || ((++tries > 1000)); do sleep 0.05; done
      while kill -TERM $(<pid); do sleep 0.05; done; finish; ls *partial*)sh");
    EXPECT_EQ(outcome.out, "status 143\n");
    EXPECT_THAT(outcome.err, ::testing::HasSubstr("SIGTERM before any poset was tallied"));
  }
}

}  // namespace
}  // namespace pg
