// reduce, and factor --map.
#include <gtest/gtest.h>

#include <utility>

#include "tests/support/program.hpp"

namespace pg::testing {
namespace {

TEST(ReduceCommand, GivesOneJsonObjectAPoset) {
  EXPECT_EQ(run("printf '&?\\n&BW?\\n' | posetgame reduce - --keep value --json").out,
            R"({"elements":0,"digraph6":"&?","grundy":0,"option_set":[],"steps":[],"names":[],)"
            R"("keep":"value"})"
            "\n"
            R"({"elements":1,"digraph6":"&@?","grundy":1,"option_set":[0],"steps":[{"factor":)"
            R"json(["1","2"],"replacement":[],"expression":"chain(0)","statement":"theorem-2",)json"
            R"("grundy":0,"elements":1}],"names":["0"],"keep":"value"})"
            "\n");
}

TEST(ReduceCommand, DrawsThePosetBeforeAndAfter) {
  const Scratch scratch;
  const Outcome outcome = scratch.run(
      "posetgame reduce --game 'antichain(3) : chain(1)' --draw-before b.svg --draw-after a.dot");
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_NE(scratch.read("b.svg").find(">0.2<"), std::string::npos);
  EXPECT_NE(scratch.read("a.dot").find("r1.0"), std::string::npos);
  EXPECT_EQ(scratch.read("a.dot").find("\"0.2\""), std::string::npos);
}

TEST(ReduceCommand, RefusesBadUsageInOneLineAndWritesNothing) {
  for (const char* arguments :
       {"", "--game 'chain(2)' --keep size", "--game 'chain(2)' --draw-after a.txt",
        "--game 'chain(2)' --draw-before a.svg --draw-after ./a.svg",
        "- --draw-after a.svg <<<$'&@?\\n&@?'"}) {
    const Scratch scratch;
    const Outcome outcome = scratch.run(std::string("posetgame reduce ") + arguments);
    EXPECT_EQ(outcome.status, 2) << arguments;
    EXPECT_EQ(lines_of(outcome.err).size(), 1U) << outcome.err;
    EXPECT_FALSE(std::filesystem::exists(scratch.path() / "a.svg")) << arguments;
  }
}

Outcome factor_by_map(const std::string& map) {
  const Scratch scratch;
  scratch.write("poset", "a < c; b < c; c < d\n");
  scratch.write("map", map);
  return scratch.run("posetgame factor poset --map map --json");
}

TEST(FactorMapCommand, ReadsTheUsualFormsOfATable) {
  for (const char* map :
       {"a,F\nb,F\nc,G\nd,G\n", "a F\nb F\n\nc G\nd G", "a\tF\r\nb\tF\r\nc\tG\r\nd\tG\r\n",
        "My factors\nElement;Factor\na;F\nb;F\nc;G\nd;G\n", "factor,element\nF,a\nF,b\nG,c\nG,d\n",
        ",element,factor\n0,a,F\n1,b,F\n2,\"c\",G\n3,d,G\n"}) {
    EXPECT_EQ(factor_by_map(map).out,
              R"({"elements":4,"grundy":3,"option_set":[0,1,2],"quotient":"&AO","factors":[)"
              R"({"name":"F","members":["a","b"],"grundy":0,"option_set":[1],"maximal":false},)"
              R"({"name":"G","members":["c","d"],"grundy":2,"option_set":[0,1],"maximal":true}]})"
              "\n")
        << map;
  }
}

TEST(FactorMapCommand, NamesTheElementsThatBreakTheMap) {
  const Outcome outcome = factor_by_map("a,F\nb,G\nc,F\nd,H\n");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(outcome.err,
            "posetgame: the map is not order compressing: 'c' and 'a' are in the factor 'F' and "
            "'b' is outside it, but 'c' is above 'b' and 'a' is not\n");
}

TEST(FactorMapCommand, SaysWhatIsWrongWithTheFile) {
  for (const auto& [map, reason] :
       {std::pair{"a,F\nb,F\nc,G\n", "map: the element 'd' is missing"},
        {"", "is missing, and so are 3 more"},
        {"a,F\nb,F\nc,G\nd,G\na,F\n", "map:5: the element 'a' is repeated from line 1"},
        {"a,F\nb,F\nz,G\nc,G\nd,G\n", "map:3: 'z' is not an element"},
        {"z,G\na,F\nb,F\nc,G\nd,G\n", "map:1: 'z' is not an element"},
        {"a,F\nb\nc,G\nd,G\n", "map:2: the element 'b' has no factor"},
        {"a,F\nb,NaN\nc,G\nd,G\n", "map:2: 'NaN' may be"},
        {"a,F\nb,F,G\nc,G\nd,G\n", "map:2: 3 columns"}}) {
    const Outcome outcome = factor_by_map(map);
    EXPECT_EQ(outcome.status, 2) << map;
    EXPECT_NE(outcome.err.find(reason), std::string::npos) << outcome.err;
  }
}

TEST(FactorCommand, APrimeHasItsQuotientOverItsChildren) {
  const std::string json = run("posetgame factor --game 'fence(4) * chain(2)' --json").out;
  const std::string fence =
      lines_of(run("posetgame convert --game 'fence(4)' --to digraph6").out)[0];
  EXPECT_NE(json.find(R"("quotient":")" + fence + R"(","maximal":true})"), std::string::npos)
      << json;
}

}  // namespace
}  // namespace pg::testing
