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

TEST(Expression, BuildingObeysAStop) {
  const std::atomic<bool> stop = true;
  const RunControl control{1, &stop};
  EXPECT_THROW(games::divisors(999'999'999'999'999'989, control), Stopped);
  EXPECT_THROW(games::random_order(max_elements, 0, 1, control), Stopped);
  EXPECT_THROW(parse_recipe("chain(2) + chain(3)", "", {}, nullptr).build("", {}, control),
               Stopped);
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
      {"chomp(2,1,2)", "(0,0,1) (1,0,0) (1,0,1) | (0,0,1)<(1,0,1) (1,0,0)<(1,0,1)"},
      {"product(divisors(4), antichain(2))", "(2,0) (2,1) (4,0) (4,1) | (2,0)<(4,0) (2,1)<(4,1)"},
      {"product(chain(1), chain(2), chain(1))", "(0,0,0) (0,1,0) | (0,0,0)<(0,1,0)"},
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
        "subsets(9,0)", "substitute(nim())", "nim() * fence(3)", "product(chain(2), nim())",
        "product(chain(200), chain(200), chain(0))", "random(0,50,1)"}) {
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

// Worked out apart from this program, from the documented generator. These must never change.
TEST(Expression, RandomPosetsArePinned) {
  EXPECT_EQ(spelled_out("random(8,30,1)"), "0 1 2 3 4 5 6 7 | 0<2 2<4 3<5 3<6 4<5 5<7 6<7");
  EXPECT_EQ(spelled_out("random(6,50,18446744073709551615)"),
            "0 1 2 3 4 5 | 0<1 1<2 1<3 2<4 3<4 4<5");
}

TEST(Expression, DoesArithmeticOnParameters) {
  const std::vector<std::string> names = {"n", "k_2"};
  const std::vector<Integer> values = {7, -2};
  const std::vector<std::pair<std::string, int>> cases = {
      {"1 + 2*n", 15}, {"(1+2) * n", 21}, {"n-3-2", 2},   {"n/2", 3},    {"n/k_2", -4},
      {"-n % 3", 2},   {"-2^2", -4},      {"2^3^2", 512}, {"k_2^3", -8}, {"(-1)^(10^18+1)", -1},
  };
  for (const auto& [text, value] : cases) {
    EXPECT_EQ(static_cast<int>(parse_formula(text, 0, "", names).value(values)), value) << text;
  }
  const Recipe recipe = parse_recipe("chain(1) : dual(chain(n-1))", "", names, nullptr);
  EXPECT_EQ(recipe.build("", values).order.size(), 7);
  EXPECT_TRUE(recipe.uses(0));
  EXPECT_FALSE(recipe.uses(1));
}

TEST(Expression, AnErrorPointsAtItsColumn) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"", "column 1: found the end; expected a game"},
      {"chain(3", "column 8: found the end; expected ',' or ')'"},
      {"chain(3) chain(2)", "column 10: found 'chain(2)'"},
      {"chain(3) + ", "column 12: found the end"},
      {"chain(-1)", "column 7: found -1; expected a whole number"},
      {"chain(1) + chian(2)", "column 12: 'chian' is not a game; use chain, "},
      {"chomp(3)", "column 1: chomp has 1 number; write chomp(rows,columns)"},
      {"chomp(0,3)", "column 1: a board of 0 by 3"},
      {"ferrers(2,3)", "column 1: a row of 3 follows a row of 2"},
      {"chomp(2,0,2)", "column 1: a board of 2 by 0 by 2"},
      {"random(5,101,1)", "column 1: 101 is not a percentage"},
      {"random(5,50)", "column 1: random has 2 numbers; write random(n,percent,seed)"},
      {"product(3,4)", "column 9: found '3,4)'; expected a game"},
      {"chain(chain(2))", "column 7: found 'chain(2))'; expected a whole number"},
      {"chomp(3,n)", "column 9: 'n' has no value"},
      {"chomp(3,1/0)", "column 9: 1 is divided by 0"},
      {"chain(2^-1)", "column 7: the exponent is -1"},
      {"chain(2^64)", "column 7: the arithmetic reaches 2^64"},
      {"chain((2^63)*(2^63))", "column 7: the arithmetic reaches 2^64"},
      {"chain(" + std::string(100'000, '-'), "column 263: brackets nest more than 256 deep"},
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

TEST(Expression, BracketsMayNestToTheLimit) {
  const std::string deepest = std::string(255, '(') + "chain(3)" + std::string(255, ')');
  EXPECT_EQ(parse_expression(deepest).order.size(), 3);
  EXPECT_THROW(parse_expression('(' + deepest + ')'), InputError);
}

TEST(Expression, RefusesTooManyElements) {
  for (const char* huge :
       {"chain(1000000000)", "antichain(20001)", "fence(20001)", "crown(9223372036854775808)",
        "subsets(40)", "subsets(18446744073709551615,2)", "nim(18446744073709551615,2)",
        "chomp(4294967296,4294967296)", "chomp(2,18446744073709551615)",
        "divisors(897612484786617600)", "chain(200) * chain(101)", "chomp(28,28,28)",
        "random(20001,1,1)", "product(chain(200), chain(101))"}) {
    EXPECT_THAT([&] { parse_expression(huge); },
                ::testing::ThrowsMessage<InputError>(::testing::HasSubstr("20000")))
        << huge;
  }
}

}  // namespace
}  // namespace pg
