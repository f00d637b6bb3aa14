// posetgame census and enumerate, as a user runs them.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "census/kernel/kernel.hpp"
#include "tests/support/program.hpp"

namespace pg {
namespace {

using ::testing::HasSubstr;

// Debian gives nauty's programs a prefix.
const std::string with_nauty_tools = R"sh(
  set -eo pipefail
  nauty() { "$(command -v "nauty-$1" || command -v "$1")" "${@:2}"; }
)sh";

TEST(CensusCommand, PrintsTheTableAndSaysThatItIsChecked) {
  const auto outcome = testing::run("posetgame census 2");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(
      outcome.out,
      "n,option_set,grundy,weakly_canonical,posets,connected,example\n"
      "0,{},0,true,1,1,&?\n1,{0},1,true,1,1,&@?\n2,{1},0,false,1,0,&A?\n2,{0 1},2,true,1,1,&AO\n");
  EXPECT_THAT(outcome.err, HasSubstr("solved 4 posets"));
  EXPECT_THAT(outcome.err, HasSubstr("the plain solver agree on 2 posets"));
  EXPECT_THAT(outcome.err, HasSubstr("match the known numbers"));
}

TEST(CensusCommand, AddsColumnsForBreakdowns) {
  EXPECT_EQ(
      testing::run("posetgame census 2 --by lattice,height --labelled").out,
      "n,lattice,height,option_set,grundy,weakly_canonical,posets,connected,example,labelled\n"
      "0,true,0,{},0,true,1,1,&?,1\n1,true,1,{0},1,true,1,1,&@?,1\n"
      "2,false,1,{1},0,false,1,0,&A?,1\n2,true,2,{0 1},2,true,1,1,&AO,2\n");
}

TEST(CensusCommand, EndsEachRowWithItsClassAndPlay) {
  const auto outcome = testing::run("posetgame census 2 --misere --labelled --where 'width<2'");
  EXPECT_EQ(outcome.out,
            "n,option_set,grundy,weakly_canonical,posets,connected,example,labelled,where,play\n"
            "0,{},1,false,1,1,&?,1,width<=1,misere\n1,{1},0,false,1,1,&@?,1,width<=1,misere\n"
            "2,{0 1},2,true,1,1,&AO,2,width<=1,misere\n");
  EXPECT_THAT(testing::run("posetgame census 2 --where 'width<4'").err,
              HasSubstr("totals not checked"));
  EXPECT_THAT(testing::run("posetgame census 5 --where lattice=true").err,
              HasSubstr("match the known numbers of posets with lattice=true (OEIS A006966)"));
  EXPECT_THAT(testing::run("posetgame census 5 --where 'height>5'").err,
              HasSubstr("no poset on up to 5 elements has height>=6"));
}

TEST(CensusCommand, GivesTheSameBytesForAnyThreadsAndInstructionSet) {
  const std::string expected = testing::run("posetgame census 9 --threads 1").out;
  ASSERT_THAT(expected, HasSubstr("\n9,"));
  EXPECT_EQ(testing::run("posetgame census 9 --threads 17").out, expected);
  for (const std::string& name : instruction_sets()) {
    const auto outcome = testing::run("POSETGAME_INSTRUCTION_SET=" + name + " posetgame census 9");
    EXPECT_EQ(outcome.out, expected);
    EXPECT_THAT(outcome.err, HasSubstr(name + ")"));
  }
}

TEST(CensusCommand, ThePublishedTableStartsWithTodaysSlow) {
  const std::string published = testing::read_file(testing::source_path("results/census.csv"));
  EXPECT_THAT(published, ::testing::StartsWith(testing::run("posetgame census 11").out + "12,"));
}

// `find` calls a witness least on the word of this table.
TEST(CensusCommand, ThePublishedTableHasTheCountsOfTheFirstRelease) {
  const std::string table = testing::source_path("results/census.csv");
  EXPECT_EQ(testing::run("cut -d, -f1-6 '" + table + "' | sha256sum").out,
            testing::read_file(testing::source_path("tests/data/census_14.sha256")));
}

TEST(CensusCommand, ThePublishedClassesStartWithTodaysSlow) {
  const std::vector<std::pair<std::string, std::string>> tables = {
      {"height_2", "--where 'height<=2' --labelled"},
      {"lattices", "--where lattice=true --labelled"},
      {"width_2", "--where 'width<=2' --labelled"},
      {"series_parallel", "--where series-parallel=true"},
      {"misere", "--misere"}};
  for (const auto& [name, options] : tables) {
    EXPECT_THAT(testing::read_file(testing::source_path("results/classes/" + name + ".csv")),
                ::testing::StartsWith(testing::run("posetgame census 10 " + options).out + "11,"));
  }
}

TEST(CensusCommand, RefusesBadUsageInOneLineBeforeAnyWork) {
  const std::vector<std::tuple<std::string, int, std::string>> cases = {
      {"census", 2, "N is missing"},
      {"census 17", 2, "'17' is not a whole number from 0 to 16"},
      {"census -1", 2, "from 0 to 16"},
      {"census 1e1", 2, "from 0 to 16"},
      {"census 99999999999999999999", 2, "from 0 to 16"},
      {"census 16 --threads 0", 2, "--threads"},
      {"census 16 --method slow", 2, "fast or nauty"},
      {"census 16 --by colour", 2, "'colour' is not one of height"},
      {"census 16 --by height,height", 2, "twice"},
      {"census 16 --where colour=1", 2, "'colour' is not one of height"},
      {"census 16 --where height", 2, "needs quotes"},
      {"census 16 --where ''", 2, "PROPERTY=VALUE"},
      {"census 16 --where 'height<='", 2, "'' is not a whole number"},
      {"census 16 --where 'height=<2'", 2, "'=<' is not one of =, !=, <"},
      {"census 16 --where 'height<>2'", 2, "'<>' is not one of =, !=, <"},
      {"census 16 --where 'height<=2,width<=3'", 2, "whole number"},
      {"census 16 --where 'lattice>false'", 2, "takes = or != and not '>'"},
      {"census 16 --where grundy=0", 2, "pick those rows"},
      {"census 16 --shard 0/2", 2, "needs --checkpoint"},
      {"census 16 --checkpoint c --shard 2/2", 2, "from 0 to 1"},
      {"census 16 --checkpoint c --shard 0/1000001", 2, "from 1 to 1000000"},
      {"census 16 --checkpoint c --shard 2", 2, "is not R/M"},
      {"census 16 --checkpoint c --shard 0/2 --output t", 2, "writes no table"},
      {"census 16 --checkpoint c --checkpoint-interval soon", 2, "seconds"},
      {"census 16 --no-checkpoint --checkpoint c", 2, "goes with neither"},
      {"census 16 --checkpoint c --output ./c", 2, "is a checkpoint"},
      {"census 16 --checkpoint .", 2, "plain file"},
      {"census 16 --audit 101", 2, "a percentage from 0 to 100"},
      {"census 16 --audit some", 2, "a percentage"},
      {"enumerate 16 --labelling mine", 2, "nauty or least"},
      {"census 16 --input -", 2, "takes the place of N"},
      {"census 16 --dual", 2, "need --input"},
      {"census 16 --output no/t.csv", 3, "no/t.csv: cannot write"},
      {"census 16 --output ''", 2, "is empty"},
      {"census 16 --output .", 3, "cannot write"},
      {"census 16 --checkpoint no/c", 3, "no/c: cannot write"},
      {"census 3 -q >/dev/full", 3, "stdout: cannot write"},
      {"enumerate 17", 2, "from 0 to 16"},
      {"enumerate 16 --where height", 2, "PROPERTY=VALUE"},
      {"enumerate 16 --where colour=1", 2, "'colour' is not one of"},
      {"enumerate 16 --where lattice=1", 2, "true or false"},
      {"enumerate 16 --where height=tall", 2, "whole number"},
      {"cenus 3", 2, "'cenus' is not a command"},
  };
  for (const auto& [arguments, status, message] : cases) {
    const auto outcome = testing::run("timeout 60 posetgame " + arguments);
    EXPECT_EQ(outcome.status, status) << arguments;
    EXPECT_THAT(outcome.err, HasSubstr(message)) << arguments;
    EXPECT_EQ(testing::lines_of(outcome.err + outcome.out).size(), 1U) << arguments;
  }
}

TEST(CensusCommand, ReplacesTheOutputOnlyOnSuccess) {
  const testing::Scratch folder;
  folder.write("t.csv", "old");
  EXPECT_EQ(folder.run("echo '&B' | posetgame census --input - --output t.csv").status, 2);
  EXPECT_EQ(folder.run("ulimit -f 1; posetgame census 8 --output t.csv").status, 3);
  EXPECT_EQ(folder.run("ls -A; cat t.csv").out, "t.csv\nold");
  EXPECT_EQ(folder.run("ln -s t.csv link; posetgame census 3 --output link").out, "");
  EXPECT_EQ(folder.read("t.csv"), testing::run("posetgame census 3").out);
}

TEST(CensusCommand, KeepsItsStreamsAndFilesApart) {
  const std::string table = testing::run("posetgame census 2").out;
  EXPECT_EQ(testing::run("posetgame census 2 --output t 2>&-; cat t").out, table);
  EXPECT_EQ(
      testing::run("posetgame census 2 --checkpoint c -o t >&- 2>&-; echo $?; posetgame merge c")
          .out,
      "0\n" + table);
  EXPECT_EQ(testing::run("echo log >t; posetgame census 2 --output /dev/stdout >>t; cat t").out,
            "log\n" + table);
}

TEST(CensusInput, TalliesGenposetgsListLikeTheCensus) {
  const auto outcome = testing::run(with_nauty_tools + R"sh(
    nauty genposetg 7 t q | posetgame census --input - | cut -d, -f1-6 >tallied
    posetgame census 7 | grep -E '^(n|7),' | cut -d, -f1-6 | cmp - tallied)sh");
  EXPECT_EQ(outcome.status, 0) << outcome.err;
}

TEST(CensusInput, SplitsByPropertiesLikeTheCensus) {
  const auto outcome = testing::run(R"sh(
    set -eo pipefail
    for n in 0 1 2 3 4 5 6; do posetgame enumerate $n --labelling least; done |
      posetgame census --input - --by covers,prime | cmp - <(posetgame census 6 --by covers,prime)
    posetgame convert --game 'chomp(5,6)' --to digraph6 |
      posetgame census --input - --by height,width | cut -d, -f1-3)sh");
  EXPECT_EQ(outcome.out, "n,height,width\n29,9,5\n") << outcome.err;
}

TEST(CensusInput, TakesAClassAndMiserePlayLikeTheCensus) {
  const auto outcome = testing::run(R"sh(
    set -eo pipefail
    job=(--where 'height<=3' --where connected=true --misere --by interval-order)
    for n in 0 1 2 3 4 5 6; do posetgame enumerate $n --labelling least; done |
      posetgame census --input - "${job[@]}" | cmp - <(posetgame census 6 "${job[@]}" | sed 's/,[^,]*$//')
    for game in 'chain(20)' 'antichain(20)'; do posetgame convert --game $game --to digraph6; done |
      posetgame census --input - --where 'width>1' | cut -d, -f1,2,8)sh");
  EXPECT_EQ(outcome.out, "n,option_set,where\n20,{1},width>=2\n") << outcome.err;
}

TEST(CensusInput, TakesRepeatsAndLargePosets) {
  const auto outcome = testing::run(R"sh(
    { posetgame convert --game 'antichain(100)' --to digraph6; echo '&BW?'; echo '&BW?'; } |
      posetgame census --input - --dual | cut -d, -f1-6)sh");
  EXPECT_EQ(outcome.out,
            "n,option_set,grundy,weakly_canonical,posets,connected\n3,{0 "
            "1},2,true,2,2\n100,{1},0,false,1,0\n");
}

TEST(EnumerateCommand, ListsTheSmallestPosets) {
  EXPECT_EQ(testing::run("for n in 0 1 2; do posetgame enumerate $n; done").out,
            "&?\n&@?\n&A?\n&AO\n");
  EXPECT_EQ(testing::run("for n in 0 1 2 9; do posetgame enumerate $n --count; done").out,
            "1\n1\n2\n183231\n");
}

TEST(EnumerateCommand, GivesTheClassesOfGenposetg) {
  const auto outcome = testing::run(with_nauty_tools + R"sh(
    for n in 3 4 5 6 7 8; do
      nauty genposetg $n t q | nauty labelg -q | sort >theirs
      posetgame enumerate $n | nauty labelg -q | sort | cmp - theirs
    done
    wc -l <theirs)sh");
  EXPECT_EQ(outcome.out, "16999\n") << outcome.err;
}

TEST(EnumerateCommand, ThreadsKeepTheOrderAndShardsAndMethodsTheLines) {
  const auto outcome = testing::run(with_nauty_tools + R"sh(
    posetgame enumerate 8 --threads 1 >all
    posetgame enumerate 8 --threads 7 | cmp - all
    for r in 0 1 2; do posetgame enumerate 8 --shard $r/3; done | sort | cmp - <(sort all)
    posetgame enumerate 8 --labelling least | nauty labelg -q | cmp - <(nauty labelg -q <all)
    posetgame enumerate 8 --method nauty | sort | cmp - <(sort all))sh");
  EXPECT_EQ(outcome.status, 0) << outcome.out << outcome.err;
}

TEST(EnumerateCommand, StopsQuietlyOnAClosedPipe) {
  const auto outcome =
      testing::run("posetgame enumerate 16 -q | head -n 1 | cut -c1-3; echo ${PIPESTATUS[0]}");
  EXPECT_EQ(outcome.out, "&O?\n141\n");
  EXPECT_EQ(outcome.err, "");
}

TEST(EnumerateCommand, SelectsByEveryKindOfCondition) {
  const auto count = [](const std::string& conditions) {
    return testing::run("posetgame enumerate --count " + conditions).out;
  };
  EXPECT_EQ(count("8 --where height=3"), "6372\n");
  EXPECT_EQ(count("8 --where lattice=true"), "222\n");
  EXPECT_EQ(count("8 --where connected=false"), "2487\n");
  EXPECT_EQ(count("4 --where grundy=0"), "5\n");
  EXPECT_EQ(count("4 --where 'grundy>0'"), "11\n");
  EXPECT_EQ(count("11 --where lattice=true"), "37622\n");
  EXPECT_EQ(count("4 --where option-set=0,1,3 --where connected=true"), "1\n");
  EXPECT_EQ(count("0 --where 'option-set={16}'"), "0\n");
  EXPECT_EQ(testing::run("posetgame enumerate 3 --where 'option-set={0 2}'").out, "&BW?\n");
}

}  // namespace
}  // namespace pg
