#include "engine/solve/outcome.hpp"

#include <gmock/gmock.h>

#include <atomic>

#include "engine/poset/games.hpp"
#include "engine/search/choice/search.hpp"
#include "engine/search/sieve/sieve.hpp"
#include "engine/solve/solver.hpp"
#include "tests/support/every_poset.hpp"
#include "tests/support/nested_poset.hpp"
#include "tests/support/plain_solver.hpp"
#include "tests/support/program.hpp"

namespace pg {
namespace {

Outcome outcome_of(const Solution& solution) {
  return {solution.grundy() != 0, solution.winning_moves()};
}

// Three of its elements become factors, whose option sets often have gaps.
Poset with_awkward_factors(std::mt19937& random, const Poset& outer) {
  std::vector<Poset> factors(outer.size(), chain(1));
  for (int i = 0; i < 3; ++i) {
    factors[random() % outer.size()] = testing::random_poset(random, 2 + random() % 4, 0.5);
  }
  return testing::relabelled(random, substitute(outer, factors));
}

class EachOutcomeSearch : public ::testing::TestWithParam<Strategy> {
 protected:
  static void expect_plain_outcome(const Poset& poset) {
    for (const Play play : {Play::normal, Play::misere}) {
      if (play == Play::misere && GetParam() == Strategy::components) continue;
      ASSERT_EQ(solve_outcome(poset, {0, GetParam(), play}), outcome_of(solve_plainly(poset, play)))
          << name_of(play) << ' ' << testing::covers_text(poset);
    }
  }
};

INSTANTIATE_TEST_SUITE_P(Outcome, EachOutcomeSearch,
                         ::testing::Values(Strategy::automatic, Strategy::table,
                                           Strategy::components, Strategy::symmetry),
                         [](const auto& test) { return std::string(name_of(test.param)); });

TEST_P(EachOutcomeSearch, AgreesWithThePlainSolverOnAllPosetsUpToSix) {
  std::mt19937 random(1);
  for (const SmallPoset& poset : testing::every_poset_up_to(6)) {
    expect_plain_outcome(testing::relabelled(random, to_poset(poset)));
  }
}

TEST_P(EachOutcomeSearch, SlowAgreesWithThePlainSolverOnSumsAndFactors) {
  std::mt19937 random(2);
  for (int trial = 0; trial < 60; ++trial) {
    expect_plain_outcome(testing::random_nested_poset(random, 12 + trial % 8));
    const Poset prime = with_awkward_factors(random, games::fence(4 + trial % 3).order);
    const Poset small = testing::random_poset(random, 1 + trial % 4, 0.5);
    expect_plain_outcome(disjoint_sum(prime, small));
    expect_plain_outcome(ordinal_sum(small, ordinal_sum(prime, small)));
    expect_plain_outcome(disjoint_sum(ordinal_sum(prime, small), chain(1 + trial % 3)));
  }
}

// The product formula divides the chains by 4 and by 2; a heap of 17 is too high to search beside.
TEST_P(EachOutcomeSearch, AgreesWithThePlainSolverOnProductsAndHighHeaps) {
  const Poset fence = games::fence(5).order;
  for (const Poset& poset : {lexicographic_product(fence, chain(4)),
                             disjoint_sum(lexicographic_product(fence, chain(2)), chain(3)),
                             disjoint_sum(games::chomp(3, 7).order, chain(17))}) {
    expect_plain_outcome(poset);
  }
}

TEST(Outcome, NeverSearchesAboveALayerWithAWinningMove) {
  const Poset poset = ordinal_sum(disjoint_sum(chain(1), chain(2)), games::divisors(720720).order);
  EXPECT_EQ(solve_outcome(poset, {.memory = 1 << 20}), (Outcome{true, {2}}));
}

// The one winning move, as the table of values has it, leaves the heaps 12, 13 and 1.
TEST(Outcome, NeedsNoValuesForABoardBesideAHeap) {
  const NamedPoset board = games::chomp(13, 14);
  const Poset poset = disjoint_sum(board.order, chain(1));
  const SolveOptions tight{.memory = 16 << 20};
  EXPECT_THROW(solve(poset, tight), ResourceError);
  const std::vector<Element> moves = solve_outcome(poset, tight).winning_moves;
  ASSERT_EQ(moves.size(), 1);
  EXPECT_EQ(board.names.at(moves[0]), "(1,1)");
}

TEST(Outcome, StillSplitsAFenceOnAPointBesideAHeap) {
  const Poset poset = disjoint_sum(ordinal_sum(chain(1), games::fence(61).order), chain(3));
  EXPECT_EQ(solve_outcome(poset, {.memory = 4 << 20}), outcome_of(solve(poset)));
}

void expect_published_chomp_moves(bool quick) {
  const auto rows = testing::data_rows("large_chomp_boards.csv");
  int boards = 0;
  for (const auto& row : rows) {
    if ((row[3] == "true") != quick) continue;
    ++boards;
    const NamedPoset board = games::chomp(std::stoi(row[0]), std::stoi(row[1]));
    std::string moves;
    for (const Element e : solve_outcome(board.order).winning_moves) moves += " " + board.names[e];
    EXPECT_EQ(moves, " " + row[2]) << row[0] << " by " << row[1];
  }
  EXPECT_GT(boards, 0);
}

TEST(Outcome, GivesThePublishedWinningMovesOfChomp) { expect_published_chomp_moves(true); }
TEST(Outcome, SlowGivesThePublishedWinningMovesOfChomp) { expect_published_chomp_moves(false); }

TEST(Outcome, RefusesComponentsInMiserePlay) {
  EXPECT_THROW(solve_outcome(chain(30), {0, Strategy::components, Play::misere}), InputError);
}

// Every size of block and task cuts the diagram elsewhere.
TEST(Sieve, AgreesWithTheTableWhateverItsSizesAndThreads) {
  std::mt19937 random(3);
  for (int trial = 0; trial < 120; ++trial) {
    const Poset quotient = trial % 3 == 0 ? games::chomp(2 + trial % 4, 6).order
                                          : testing::random_poset(random, 10 + trial % 13, 0.25);
    std::vector<NimberSet> option_sets(quotient.size(), NimberSet::below(1));
    for (int i = 0; i < 3; ++i) {
      option_sets[random() % quotient.size()] = NimberSet::from_bits(1 + random() % 31);
    }
    const PrimeGame game =
        trial % 4 == 0 ? PrimeGame(quotient, Play::misere) : PrimeGame(quotient, option_sets);
    const SieveSizes sizes{1 + random() % (2U << trial % 8), 1 + random() % (8U << trial % 11)};
    const RunControl control{1 + trial % 3};
    control.run([&] {
      Budget budget(0, control);
      const SearchResult table = search_prime(game, Strategy::table, budget);
      std::vector<Element> expected;
      for (Element e = 0; e < game.size(); ++e) {
        if (game.guard[e] == 0 && table.move_values[e] == 0) expected.push_back(e);
      }
      const ChainShape shape = trial % 5 < 2 ? ChainShape::short_chains : ChainShape::long_chains;
      const auto index = DownsetIndex::build(game, cut_into_chains(game, shape), 1, budget);
      ASSERT_TRUE(index.has_value());
      EXPECT_EQ(search_sieve(game, *index, sizes, Forecast::none, budget), expected)
          << "trial " << trial;
    });
  }
}

TEST(Sieve, SlowAgreesWithTheTableOnMillionsOfPositions) {
  std::mt19937 random(4);
  for (const Poset& poset :
       {games::chomp(10, 12).order, games::chomp(3, 130).order, games::divisors(10080).order,
        games::fence(29).order, with_awkward_factors(random, games::chomp(8, 9).order),
        testing::random_poset(random, 60, 0.2), testing::random_poset(random, 900, 0.35)}) {
    for (const Play play : {Play::normal, Play::misere}) {
      const SolveOptions options{0, Strategy::table, play};
      EXPECT_EQ(solve_outcome(poset, options), outcome_of(solve(poset, options)));
    }
  }
}

TEST(Sieve, ObeysAStop) {
  std::atomic<bool> stop = false;
  const RunControl control{2, &stop, [&](const Progress& /*progress*/) { stop = true; }};
  EXPECT_THROW(solve_outcome(games::chomp(12, 30).order, {0, Strategy::table}, control), Stopped);
}

}  // namespace
}  // namespace pg
