// The one rule for output that ends early, and outputs that are refused before the work.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/support/program.hpp"

namespace pg {
namespace {

using ::testing::HasSubstr;

class EarlyEnd : public ::testing::Test {
 protected:
  EarlyEnd() {
    folder.write("F", "old");
    folder.run("posetgame enumerate 5 >good; { cat good; echo '&D!'; cat good; } >bad");
  }

  // F is untouched, and F.partial is the start of `whole` up to the end of a line.
  void expect_start_of(const std::string& whole) const {
    EXPECT_EQ(folder.read("F"), "old");
    const std::string partial = folder.read("F.partial");
    EXPECT_THAT(partial, ::testing::EndsWith("\n"));
    EXPECT_THAT(whole, ::testing::StartsWith(partial));
    folder.run("rm F.partial");
  }

  testing::Scratch folder;
};

TEST_F(EarlyEnd, ALateBadLineKeepsTheRowsBeforeIt) {
  for (const std::string command :
       {"solve", "solve --csv", "solve --json", "factor", "reduce", "convert --to dot"}) {
    const auto outcome = folder.run("posetgame " + command + " bad -o F");
    EXPECT_EQ(outcome.status, 2) << command;
    EXPECT_THAT(outcome.err, HasSubstr("the rows reach line 63 of the input and are in F.partial"));
    const std::string whole = folder.run("posetgame " + command + " good").out;
    EXPECT_EQ(folder.read("F.partial"), whole);
    expect_start_of(whole);
  }
}

TEST_F(EarlyEnd, ATallyIsKeptAtABadLineAndAtTheMemoryLimit) {
  folder.run("{ cat good; posetgame convert --game 'chomp(14,14)' --to digraph6; } >hard");
  for (const auto& [input, status] : {std::pair("bad", 2), {"hard --memory 4M", 3}}) {
    const auto outcome = folder.run(std::string("posetgame census -o F --input ") + input);
    EXPECT_EQ(outcome.status, status);
    EXPECT_THAT(outcome.err, HasSubstr("; stopped after 63 posets, up to line 63 of"));
    EXPECT_EQ(folder.run("posetgame report F.partial -o r").status, 2);
    EXPECT_EQ(folder.run("sed '1d; s/_so_far//g' F.partial; rm F.partial; cat F").out,
              folder.run("posetgame census --input good").out + "old");
  }
}

TEST_F(EarlyEnd, AFailedWriteKeepsTheRowsThatFit) {
  for (const std::string command :
       {"enumerate 7", "solve good --json", "solve --game 'chain(n)' --for n=1..200 --csv"}) {
    const auto outcome = folder.run("ulimit -f 1; posetgame " + command + " -o F");
    EXPECT_EQ(outcome.status, 3) << command;
    EXPECT_THAT(outcome.err, HasSubstr("F: cannot write: File too large; the rows reach "));
    EXPECT_GT(folder.read("F.partial").size(), 700U);
    expect_start_of(folder.run("posetgame " + command).out);
  }
}

TEST_F(EarlyEnd, ASignalKeepsTheRowsSoFar) {
  // The draft has no name, so only its descriptor shows that rows have come.
  const std::string stop_after_rows = R"sh( -o F & pid=$!
    written() { find /proc/$pid/fd -lname "$PWD/[#.]*" -exec stat -L -c %s {} + 2>/dev/null; }
    until (($(written) + 0 > 5000)); do kill -0 $pid || exit; sleep 0.01; done
    kill -TERM $pid; wait $pid)sh";
  for (const std::string command :
       {"posetgame enumerate 13", "posetgame enumerate 13 -q | posetgame solve - --csv",
        "posetgame enumerate 13 -q | posetgame convert - --to digraph6"}) {
    const auto outcome = folder.run(command + stop_after_rows);
    EXPECT_EQ(outcome.status, 143) << command;
    EXPECT_THAT(outcome.err, HasSubstr("stopped by SIGTERM; the rows reach line "));
    expect_start_of(folder.run(command + " | head -n $(wc -l <F.partial)").out);
  }
}

TEST_F(EarlyEnd, NoCommandWritesOverItsInput) {
  folder.run("ln -s good soft; ln good hard; mkdir d; echo a,b >p.csv; echo a,X >m.csv");
  const std::string before = folder.read("good");
  for (const std::string command :
       {"solve good --csv -o good", "solve good -o soft", "solve soft -o d/../hard",
        "solve - -o good <good", "solve good >>good", "convert good --to dot -o ./good",
        "census --input good -o good", "factor good -o good", "reduce good -o good",
        "draw good --to svg -o good", "factor p.csv --map m.csv -o m.csv",
        "solve --geography good --start 0 -o good"}) {
    const auto outcome = folder.run("posetgame " + command);
    EXPECT_EQ(outcome.status, 2) << command;
    EXPECT_THAT(outcome.err, HasSubstr("is the same file as the input"));
  }
  EXPECT_EQ(folder.read("good"), before);
}

TEST_F(EarlyEnd, AnOutputThatTakesNothingIsFoundBeforeTheWork) {
  for (const std::string command :
       {"census 16 >&-", "census 16 >/dev/full", "census 16 -o /dev/full",
        "enumerate 16 --where grundy=0 --count >&-"}) {
    const auto outcome = folder.run("timeout 60 posetgame " + command);
    EXPECT_EQ(outcome.status, 3) << command;
    EXPECT_THAT(outcome.err, HasSubstr("cannot write"));
  }
}

}  // namespace
}  // namespace pg
