#include "engine/solve/play.hpp"

#include <gmock/gmock.h>

#include "engine/poset/games.hpp"
#include "engine/solve/solver.hpp"

namespace pg {
namespace {

using MoveNames = std::vector<std::string>;

std::string in_brackets(std::string_view name) { return "[" + std::string(name) + "]"; }

auto is_refused_with(const std::string& message) {
  return ::testing::ThrowsMessage<InputError>(::testing::StrEq(message));
}

TEST(Play, AMoveLeavesTheValueThatTheSolverGivesIt) {
  const NamedPoset board = games::chomp(3, 4);
  const Solution solution = solve(board.order);
  for (Element e = 0; e < board.order.size(); ++e) {
    const NamedPoset rest = play_moves(board, MoveNames{board.names[e]}, in_brackets);
    EXPECT_EQ(solve(rest.order).grundy(), solution.move_values[e]);
  }
}

TEST(Play, KeepsNamesAndRefusesIllegalMoves) {
  const auto play = [](const MoveNames& moves) {
    return play_moves(games::divisors(12), moves, in_brackets).names;
  };
  EXPECT_EQ(play({"4", "3"}), MoveNames{"2"});
  EXPECT_THAT([&] { play({"5"}); },
              is_refused_with("[5] is not an element; the elements are 2, 3, 4, 6, 12"));
  const MoveNames two_faults = {"3", "6", "5"};
  EXPECT_THAT([&] { play(two_faults); }, is_refused_with("an earlier move has removed [6]"));
}

TEST(Play, TheTokenFollowsArcsToNewVertices) {
  BitMatrix cycle(3, ElementSet(3));
  for (Element v = 0; v < 3; ++v) cycle[v].insert((v + 1) % 3);
  const auto path = [&](const MoveNames& moves) {
    return token_path(cycle, {"a", "b", "c"}, 1, moves, in_brackets);
  };
  EXPECT_EQ(path({"c", "a"}), (std::vector<Element>{1, 2, 0}));
  EXPECT_THAT([&] { path({"z"}); }, is_refused_with("[z] is not a vertex; the first is [a]"));
  EXPECT_THAT([&] { path({"a"}); }, is_refused_with("no arc leads from [b] to [a]"));
  const MoveNames full_turn = {"c", "a", "b"};
  EXPECT_THAT([&] { path(full_turn); }, is_refused_with("the token has already visited [b]"));
  EXPECT_THAT([] { vertex_named({}, "a", in_brackets); },
              is_refused_with("[a] is not a vertex; the graph is empty"));
}

}  // namespace
}  // namespace pg
