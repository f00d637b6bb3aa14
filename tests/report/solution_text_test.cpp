#include "report/answers/solution_text.hpp"

#include <gtest/gtest.h>

#include <random>

#include "report/answers/json.hpp"

namespace pg {
namespace {

using AnswerSyntax = AnswerLayout::Syntax;

std::string with_header(const Answer& answer, AnswerLayout layout, AnswerSyntax syntax) {
  layout.syntax = syntax;
  return answer_header(layout) + answer_text(answer, layout);
}

TEST(AnswerText, CsvHasTheKeysOfJsonInTheirOrder) {
  const AnswerLayout layout{
      .play = Play::misere, .all_moves = true, .parameters = {"n", "k"}, .properties = {"height"}};
  const Answer answer{Solution{{1, 0}, Play::misere}, 2, "", {"a", "b"}, {2, -1}, {"2"}};
  EXPECT_EQ(with_header(answer, layout, AnswerSyntax::json),
            R"({"n":2,"k":-1,"elements":2,"grundy":2,"option_set":[0,1],"outcome":"N",)"
            R"("weakly_canonical":true,"winning_moves":["b"],"moves":{"a":1,"b":0},)"
            R"("play":"misere","height":2})"
            "\n");
  EXPECT_EQ(with_header(answer, layout, AnswerSyntax::csv),
            "n,k,elements,grundy,option_set,outcome,weakly_canonical,winning_moves,moves,play,"
            "height\n"
            "2,-1,2,2,{0 1},N,true,{b},{a:1 b:0},misere,2\n");
}

TEST(AnswerText, JsonIsSpelledAsTheLibrarySpellsIt) {
  std::mt19937 random(22);
  for (int round = 0; round < 300; ++round) {
    std::vector<std::string> names = {"é", "b", "c"};
    for (std::string& name : names) name += static_cast<char>(random() % 128);
    const Answer answer{Solution{{0, 2, 0}}, 3, "", names, {}, {}, {names[1]}};
    const std::string line = with_header(answer, {.all_moves = true}, AnswerSyntax::json);
    const Json read = Json::parse(line);
    EXPECT_EQ(json_line(read), line);
    EXPECT_EQ(read["winning_moves"], Json::array({names[0], names[2]}));
  }
}

TEST(AnswerText, AnUnsolvedMemberKeepsItsColumns) {
  const AnswerLayout layout{.parameters = {"n"}, .properties = {"width"}};
  const Answer answer{.result = Unsolved{"limit", "too \"big\""}, .parameters = {9}};
  EXPECT_EQ(with_header(answer, layout, AnswerSyntax::csv),
            "n,elements,grundy,option_set,outcome,weakly_canonical,winning_moves,width\n"
            "9,,,,limit,,,\n");
  EXPECT_EQ(with_header(answer, layout, AnswerSyntax::json),
            R"({"n":9,"outcome":"limit","error":"too \"big\""})"
            "\n");
  EXPECT_EQ(with_header(answer, layout, AnswerSyntax::text),
            "for:              n=9\n"
            "outcome:          limit (too \"big\")\n");
}

TEST(AnswerText, NamesStayTextInCsv) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"=1+1", "{=1+1}"},      {"007", "{007}"},          {"a,b", R"("{a,b}")"},
      {"a;=b", R"("{a;=b}")"}, {"a b", R"("{""a b""}")"}, {"a\n=b", R"("{""a\n=b""}")"},
  };
  for (const auto& [name, cell] : cases) {
    EXPECT_EQ(
        with_header({Outcome{true, {0}}, 1, "", {name}}, {.outcome_only = true}, AnswerSyntax::csv),
        "elements,outcome,winning_moves\n1,N," + cell + "\n");
  }
}

}  // namespace
}  // namespace pg
