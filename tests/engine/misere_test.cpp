#include <gmock/gmock.h>

#include <atomic>
#include <map>

#include "engine/poset/games.hpp"
#include "engine/solve/solver.hpp"
#include "tests/support/every_poset.hpp"
#include "tests/support/nested_poset.hpp"
#include "tests/support/plain_solver.hpp"
#include "tests/support/program.hpp"

namespace pg {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

SolveOptions in_misere_play(Strategy strategy = Strategy::automatic, std::uint64_t memory = 0) {
  return {memory, strategy, Play::misere};
}

// Bouton: the player to move loses if the xor is 0, or if it is 1 where no heap exceeds 1.
// The values 0 and 1 are exchanged in just those positions.
Nimber misere_nim_value(const std::vector<std::uint64_t>& heaps) {
  Nimber sum = 0;
  for (const std::uint64_t heap : heaps) sum ^= heap;
  return *std::max_element(heaps.begin(), heaps.end()) <= 1 ? sum ^ 1 : sum;
}

void expect_boutons_rule(std::vector<std::uint64_t> heaps, Strategy strategy) {
  const Solution solution = solve(games::nim(heaps).order, in_misere_play(strategy));
  std::vector<Nimber> expected;
  for (std::uint64_t& heap : heaps) {
    for (const std::uint64_t whole = std::exchange(heap, 0); heap < whole; ++heap) {
      expected.push_back(misere_nim_value(heaps));
    }
  }
  EXPECT_EQ(solution.move_values, expected);
  EXPECT_EQ(solution.grundy(), misere_nim_value(heaps));
}

class EachMisereStrategy : public ::testing::TestWithParam<Strategy> {
 protected:
  static void expect_plain_answer(const Poset& poset) {
    ASSERT_EQ(solve(poset, in_misere_play(GetParam())), solve_plainly(poset, Play::misere))
        << testing::covers_text(poset);
  }
};

INSTANTIATE_TEST_SUITE_P(Misere, EachMisereStrategy,
                         ::testing::Values(Strategy::automatic, Strategy::table,
                                           Strategy::symmetry),
                         [](const auto& test) { return std::string(name_of(test.param)); });

TEST_P(EachMisereStrategy, SlowAgreesWithThePlainSolverAndTheCountsOnAllPosetsUpToSeven) {
  std::mt19937 random(1);
  std::map<std::pair<int, std::string>, int> counts;
  for (const SmallPoset& small : testing::every_poset_up_to(7)) {
    const Poset poset = testing::relabelled(random, to_poset(small));
    const Solution solution = solve(poset, in_misere_play(GetParam()));
    ASSERT_EQ(solution, solve_plainly(poset, Play::misere)) << testing::covers_text(poset);
    ++counts[{small.size, to_string(solution.option_set())}];
  }
  std::map<std::pair<int, std::string>, int> expected;
  for (const auto& row : testing::data_rows("misere_to_9.csv")) {
    if (std::stoi(row[0]) <= 7) expected[{std::stoi(row[0]), row[1]}] = std::stoi(row[2]);
  }
  EXPECT_EQ(counts, expected);
}

// These have many twins and equal components. Beyond 16 elements the automatic choice is a search.
TEST_P(EachMisereStrategy, AgreesWithThePlainSolverOnNestedSums) {
  std::mt19937 random(2);
  for (int trial = 0; trial < 120; ++trial) {
    expect_plain_answer(testing::random_nested_poset(random, 8 + trial % 12));
  }
}

// Positions of one, two, three and five words, with values in one byte and in two.
TEST_P(EachMisereStrategy, AgreesWithThePlainSolverOnRandomPosets) {
  std::mt19937 random(3);
  for (int trial = 0; trial < 20; ++trial)
    expect_plain_answer(testing::random_poset(random, 18, 0.25));
  for (const std::size_t size : {70, 140, 260}) {
    expect_plain_answer(testing::random_poset(random, size, 0.7));
  }
}

// Mirror images would cancel here in normal play.
TEST_P(EachMisereStrategy, AgreesWithThePlainSolverOnSymmetricPosets) {
  for (const Poset& poset :
       {games::crown(7).order, games::fence(15).order, games::subsets(4, 4).order,
        games::subsets(5, 2).order, games::chomp(5, 5).order,
        lexicographic_product(antichain(3), games::fence(5).order),
        lexicographic_product(games::crown(3).order, antichain(3))}) {
    expect_plain_answer(poset);
  }
}

TEST_P(EachMisereStrategy, NimFollowsBoutonsRule) {
  expect_boutons_rule({3, 4, 5, 6, 7}, GetParam());
  expect_boutons_rule({2, 2, 1, 1, 1}, GetParam());
  expect_boutons_rule(std::vector<std::uint64_t>(17, 1), GetParam());
  // The largest value of one byte, and the least of two.
  expect_boutons_rule({255}, GetParam());
  expect_boutons_rule({257}, GetParam());
}

TEST_P(EachMisereStrategy, TheEmptyPosetIsWonWithoutAMove) {
  const Solution solution = solve(Poset(), in_misere_play(GetParam()));
  EXPECT_EQ(solution.grundy(), 1);
  EXPECT_TRUE(solution.winning_moves().empty());
}

TEST_P(EachMisereStrategy, StopsOnRequestAndAtTheMemoryLimit) {
  const Poset board = games::chomp(12, 12).order;
  std::atomic<bool> stop = false;
  const RunControl control = {.stop = &stop, .on_progress = [&](const Progress&) { stop = true; }};
  EXPECT_THROW(solve(board, in_misere_play(GetParam()), control), Stopped);
  EXPECT_THAT([&] { solve(board, in_misere_play(GetParam(), 1 << 18)); },
              ThrowsMessage<ResourceError>(::testing::AllOf(
                  HasSubstr("limit of 256 KiB"), HasSubstr("misere search of 143 elements"))));
}

// No table holds these, and the last is too large to be labelled.
TEST(Misere, SlowSolvesWidePosetsUpToIsomorphism) {
  expect_boutons_rule(std::vector<std::uint64_t>(200, 1), Strategy::automatic);
  expect_boutons_rule(std::vector<std::uint64_t>(24, 2), Strategy::automatic);
  expect_boutons_rule(std::vector<std::uint64_t>(2011, 1), Strategy::automatic);
}

// Large enough for many blocks and waves, and for the automatic choice to make its trial.
TEST(Misere, SlowStrategiesAgreeWithAnyThreads) {
  int threads = 0;
  for (const Poset& poset :
       {games::fence(32).order, games::subsets(6, 2).order, games::chomp(7, 7).order,
        disjoint_sum(antichain(16), games::crown(5).order)}) {
    const Solution expected = solve(poset, in_misere_play(Strategy::table), {++threads});
    EXPECT_EQ(solve(poset, in_misere_play(Strategy::symmetry), {threads}), expected);
    EXPECT_EQ(solve(poset, in_misere_play(), {threads}), expected);
  }
}

TEST(Misere, SlowStopsAtOnceWhereThePositionsCannotFit) {
  EXPECT_THAT([] { solve(games::divisors(720720).order, in_misere_play()); },
              ThrowsMessage<ResourceError>(HasSubstr("after 0 positions out of at least 2.9e+12")));
}

TEST(Misere, RefusesWhatNeedsNormalPlay) {
  const auto refused = ThrowsMessage<InputError>(HasSubstr("normal play"));
  EXPECT_THAT([] { solve(chain(2), in_misere_play(Strategy::components)); }, refused);
  EXPECT_THAT([] { factorise(chain(2), in_misere_play()); }, refused);
}

}  // namespace
}  // namespace pg
