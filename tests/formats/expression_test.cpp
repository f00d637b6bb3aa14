#include "formats/expression.hpp"

#include <gmock/gmock.h>

#include "engine/poset/constructions.hpp"

namespace pg {
namespace {

// The names, then the covers.
std::string spelled_out(const std::string& expression) {
  const NamedPoset poset = parse_expression(expression);
  std::string text;
  for (const std::string& name : poset.names) text += name + " ";
  text += "|";
  for (const Relation cover : poset.order.covers()) {
    text += " " + poset.names[cover.lower] + "<" + poset.names[cover.upper];
  }
  return text;
}

TEST(Expression, BuildsAndNamesEveryGame) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"chain(3)", "0 1 2 | 0<1 1<2"},
      {" antichain ( 2 )\n", "0 1 |"},
      {"fence(4)", "0 1 2 3 | 0<1 2<1 2<3"},
      {"crown(3)", "0 1 2 3 4 5 | 0<1 0<5 2<1 2<3 4<3 4<5"},
      {"nim(2,0,1)", "(0,0) (0,1) (2,0) | (0,0)<(0,1)"},
      {"chomp(2,2)", "(0,1) (1,0) (1,1) | (0,1)<(1,1) (1,0)<(1,1)"},
      {"chomp(3,1)", "(1,0) (2,0) | (1,0)<(2,0)"},
      {"ferrers(3,1)", "(0,1) (0,2) (1,0) | (0,1)<(0,2)"},
      {"divisors(12)", "2 3 4 6 12 | 2<4 2<6 3<6 4<12 6<12"},
      {"divisors(1225)",
       "5 7 25 35 49 175 245 1225 | 5<25 5<35 7<35 7<49 25<175 35<175 35<245 "
       "49<245 175<1225 245<1225"},
      {"subsets(2)", "{1} {2} {1,2} | {1}<{1,2} {2}<{1,2}"},
      {"subsets(3,1)", "{1} {2} {3} |"},
      {"graph(\"BW\")", "0 1 2 0-2 1-2 | 0<0-2 1<1-2 2<0-2 2<1-2"},
      {"poset('&BW?')", "0 1 2 | 0<1 0<2"},
      {"dual(chain(2))", "0 1 | 1<0"},
      {"chain(1) + chain(0) + chain(2)", "0.0 2.0 2.1 | 2.0<2.1"},
      {"antichain(2) : chain(1)", "0.0 0.1 1.0 | 0.0<1.0 0.1<1.0"},
      {"divisors(4) * antichain(2)", "2.0 2.1 4.0 4.1 | 2.0<4.0 2.0<4.1 2.1<4.0 2.1<4.1"},
      {"substitute(fence(3), chain(1), chain(2), nim())", "0.0 1.0 1.1 | 0.0<1.0 1.0<1.1"},
  };
  for (const auto& [expression, expected] : cases) EXPECT_EQ(spelled_out(expression), expected);
  for (const char* empty :
       {"chain(0)", "fence(0)", "crown(0)", "chomp(1,1)", "divisors(1)", "subsets(0)",
        "subsets(9,0)", "substitute(nim())", "nim() * fence(3)"}) {
    EXPECT_EQ(spelled_out(empty), "|") << empty;
  }
}

TEST(Expression, ProductBindsTightestAndSumLoosest) {
  EXPECT_EQ(parse_expression("chain(2) + fence(3) : chain(2) * antichain(2)").order,
            disjoint_sum(chain(2), ordinal_sum(parse_expression("fence(3)").order,
                                               lexicographic_product(chain(2), antichain(2)))));
  EXPECT_EQ(parse_expression("(chain(1) + chain(1)) : chain(1)").order,
            ordinal_sum(antichain(2), chain(1)));
}

TEST(Expression, AnErrorPointsAtItsColumn) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"", "column 1: found the end; expected a game"},
      {"chain(3", "column 8: found the end; expected ',' or ')'"},
      {"chain(3) chain(2)", "column 10: found 'chain(2)'"},
      {"chain(3) + ", "column 12: found the end"},
      {"chain(-1)", "column 7: found '-1)'; expected a whole number"},
      {"chain(1) + chian(2)", "column 12: 'chian' is not a game; use chain, "},
      {"chomp(3)", "column 1: chomp has 1 number; write chomp(rows,columns)"},
      {"chomp(0,3)", "column 1: a board of 0 by 3"},
      {"ferrers(2,3)", "column 1: a row of 3 follows a row of 2"},
      {"divisors(0)", "column 1: 0 is not a number from 1"},
      {"poset(\"&BW?)", "column 7: this quote is never closed"},
      {"poset(\"&BW\")", "column 1: this digraph6 is cut short"},
      {"substitute(chain(2), chain(1))", "column 1: a poset of 2 elements takes 2 factors, not 1"},
      {"chain(99999999999999999999)", "column 7: '99999999999999999999' is too large"},
      {std::string(100'000, '('), "column 257: brackets nest more than 256 deep"},
  };
  for (const auto& test : cases) {
    EXPECT_THAT(
        [&] { parse_expression(test.first, "--game"); },
        ::testing::ThrowsMessage<InputError>(::testing::StartsWith("--game: " + test.second)));
  }
}

TEST(Expression, RefusesTooManyElements) {
  for (const char* huge :
       {"chain(1000000000)", "antichain(20001)", "fence(20001)", "crown(9223372036854775808)",
        "subsets(40)", "subsets(18446744073709551615,2)", "nim(18446744073709551615,2)",
        "chomp(4294967296,4294967296)", "chomp(2,18446744073709551615)",
        "divisors(897612484786617600)", "chain(200) * chain(101)"}) {
    EXPECT_THAT([&] { parse_expression(huge); },
                ::testing::ThrowsMessage<InputError>(::testing::HasSubstr("20000")))
        << huge;
  }
}

}  // namespace
}  // namespace pg
