// Reading, writing, changing, comparing and drawing posets.
#include <gmock/gmock.h>

#include <posetgame/draw.hpp>
#include <posetgame/runner.hpp>

#include "tests/support/program.hpp"

namespace {

using posetgame::DrawOptions;
using posetgame::Poset;
using posetgame::ReadOptions;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::ThrowsMessage;

Poset named_vee() { return Poset::named({"a", "b", "c"}, {{0, 1}, {0, 2}}); }

TEST(LibraryPosets, RefuseBadNamesAndShowACycleByName) {
  EXPECT_THROW(Poset::named({"a", "a"}), std::invalid_argument);
  EXPECT_THROW(Poset::named({""}), std::invalid_argument);
  EXPECT_THROW(Poset::named({"a"}, {{0, 1}}), std::invalid_argument);
  EXPECT_EQ(named_vee().renamed({"x", "y", "z"}).after({1}).name(1), "z");
  EXPECT_THROW(named_vee().renamed({"x", "y", "x"}), std::invalid_argument);
  EXPECT_THROW(named_vee().renamed({"x"}), std::invalid_argument);
  const auto cyclic = [] { Poset::named({"a", "b"}, {{0, 1}, {1, 0}}); };
  EXPECT_THAT(cyclic, ThrowsMessage<std::invalid_argument>(HasSubstr("a < b < a")));
}

TEST(LibraryPosets, AreWrittenAndReadWithOptions) {
  const Poset vee = named_vee();
  EXPECT_EQ(Poset::parse(vee.write("graphml")).name(2), "c");
  EXPECT_EQ(Poset::parse(vee.write("csv"), ReadOptions().dual()).covers(), vee.dual().covers());
  const pg::testing::Scratch folder;
  folder.write("lists", "[[2, 3], [], []]\n");
  const ReadOptions options = ReadOptions().format("upper-covers").first_index(1);
  EXPECT_EQ(Poset::read(folder.path() / "lists", options).covers(), vee.covers());
  EXPECT_EQ(Poset::parse("x < y\na < b\n", ReadOptions().header_lines(1)).size(), 2);
  EXPECT_THROW(vee.write("gml"), std::invalid_argument);
  EXPECT_THROW(ReadOptions().first_index(2), std::invalid_argument);
}

TEST(LibraryPosets, ACopyOfOptionsChangesByItself) {
  const ReadOptions plain = ReadOptions().format("relations");
  const ReadOptions reversed = ReadOptions(plain).dual();
  EXPECT_TRUE(Poset::parse("a < b", plain).less(0, 1));
  EXPECT_TRUE(Poset::parse("a < b", reversed).less(1, 0));
}

TEST(LibraryPosets, KeepTheirNamesThroughMoves) {
  const Poset left = Poset(4, {{0, 1}, {2, 3}}).after({0, 3});
  ASSERT_EQ(left.size(), 1);
  EXPECT_EQ(left.name(0), "2");
  const Poset part = named_vee().induced({2, 0});
  EXPECT_EQ(part.name(0), "c");
  EXPECT_EQ(part.covers(), Poset::Relations({{1, 0}}));
  const auto twice = [] { named_vee().after({0, 1}); };
  EXPECT_THAT(twice, ThrowsMessage<std::invalid_argument>(HasSubstr("has removed 'b'")));
  EXPECT_THROW(named_vee().after({3}), std::invalid_argument);
  EXPECT_THROW(named_vee().induced({1, 1}), std::invalid_argument);
}

TEST(LibraryPosets, HaveEveryPropertyAtAnySize) {
  for (const int side : {3, 5}) {
    const Poset board = Poset::from_expression("chomp(4," + std::to_string(side) + ")");
    EXPECT_EQ(board.property("height"), side + 2);
    EXPECT_EQ(board.property("connected"), 1);
    EXPECT_EQ(board.property("ideals"), side == 3 ? 34 : 125);  // C(4 + side, 4) - 1
    for (const posetgame::Property& each : posetgame::properties()) {
      const int value = board.property(each.name);
      const std::string truth = value == 1 ? "true" : "false";
      EXPECT_EQ(posetgame::Runner().property(board, each.name),
                each.is_true_or_false ? truth : std::to_string(value));
    }
  }
  EXPECT_THROW(Poset().property("girth"), std::invalid_argument);
  const Poset antichain = Poset::from_expression("antichain(13)");
  EXPECT_THROW(antichain.property("automorphisms"), std::range_error);
  EXPECT_EQ(posetgame::Runner().property(antichain, "automorphisms"), "6227020800");
}

TEST(LibraryPosets, AreComparedUpToIsomorphism) {
  const Poset other(3, {{2, 0}, {2, 1}});
  EXPECT_EQ(named_vee().isomorphism(other).value().front(), 2);
  EXPECT_EQ(named_vee().canonical().digraph6(), other.canonical().digraph6());
  EXPECT_FALSE(other.isomorphism(other.dual()));
  EXPECT_THAT(Poset().isomorphism(Poset()).value(), ElementsAre());
}

TEST(LibraryPosets, AreDrawnAsTheProgramDrawsThem) {
  const Poset board = Poset::from_expression("chomp(2,3)");
  const auto misere = posetgame::SolveOptions().misere();
  const posetgame::Solution solved = posetgame::Runner().solve(board, misere);
  EXPECT_EQ(draw(board, DrawOptions().to("dot").solution(solved, misere)),
            pg::testing::run("posetgame draw --game 'chomp(2,3)' --misere --to dot").out);
  EXPECT_THAT(draw(board), HasSubstr("(1,2)</text>"));
  EXPECT_THAT(draw(board, DrawOptions().style("plain")), Not(HasSubstr("</text>")));
  EXPECT_THAT(draw(board, DrawOptions().to("tikz")), HasSubstr("tikzpicture"));
  EXPECT_THROW(draw(named_vee(), DrawOptions().solution(solved)), std::invalid_argument);
  EXPECT_THROW(draw(Poset(501)), std::invalid_argument);
  EXPECT_THROW(DrawOptions().to("gif"), std::invalid_argument);
}

}  // namespace
