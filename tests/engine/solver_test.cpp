#include "engine/solve/solver.hpp"

#include <gmock/gmock.h>

#include <atomic>

#include "engine/poset/games.hpp"
#include "tests/support/every_poset.hpp"
#include "tests/support/nested_poset.hpp"
#include "tests/support/plain_solver.hpp"
#include "tests/support/program.hpp"

namespace pg {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

SolveOptions forcing(Strategy strategy, std::uint64_t memory = 0) { return {memory, strategy}; }

Poset fence_of(int size) { return games::fence(size).order; }
Poset chomp_board(int rows, int columns) { return games::chomp(rows, columns).order; }
Poset nim_heaps(const std::vector<std::uint64_t>& heaps) { return games::nim(heaps).order; }
Poset vee_poset() { return ordinal_sum(chain(1), antichain(2)); }

class EachStrategy : public ::testing::TestWithParam<Strategy> {
 protected:
  static void expect_plain_answer(const Poset& poset) {
    ASSERT_EQ(solve(poset, forcing(GetParam())).move_values, solve_plainly(poset).move_values)
        << testing::covers_text(poset);
  }
};

INSTANTIATE_TEST_SUITE_P(Solver, EachStrategy,
                         ::testing::Values(Strategy::automatic, Strategy::table,
                                           Strategy::components, Strategy::symmetry),
                         [](const auto& test) { return std::string(name_of(test.param)); });

TEST_P(EachStrategy, SlowAgreesWithThePlainSolverOnAllPosetsUpToSeven) {
  std::mt19937 random(1);
  for (const SmallPoset& poset : testing::every_poset_up_to(7)) {
    expect_plain_answer(testing::relabelled(random, to_poset(poset)));
  }
}

TEST_P(EachStrategy, AgreesWithThePlainSolverOnNestedSums) {
  std::mt19937 random(2);
  for (int trial = 0; trial < 300; ++trial) {
    expect_plain_answer(testing::random_nested_poset(random, 8 + trial % 10));
  }
}

// Factors whose option sets have gaps, such as {0 2}, {1} and {1 3}, bar moves in the search.
TEST_P(EachStrategy, AgreesWithThePlainSolverOnPrimesWithAwkwardFactors) {
  std::mt19937 random(3);
  const std::vector<Poset> primes = {games::fence(4).order, games::fence(5).order,
                                     games::crown(3).order, games::chomp(2, 3).order};
  for (int trial = 0; trial < 120; ++trial) {
    const Poset& outer = primes[trial % primes.size()];
    std::vector<Poset> factors(outer.size(), chain(1));
    for (int i = 0; i < 3; ++i) {
      factors[random() % outer.size()] = testing::random_poset(random, 2 + random() % 4, 0.5);
    }
    expect_plain_answer(testing::relabelled(random, substitute(outer, factors)));
  }
}

TEST_P(EachStrategy, AgreesWithThePlainSolverOnProducts) {
  for (const Poset& inner : {chain(2), chain(4), chain(3), vee_poset()}) {
    expect_plain_answer(lexicographic_product(fence_of(4), inner));
  }
  expect_plain_answer(lexicographic_product(games::crown(3).order, vee_poset().dual()));
  expect_plain_answer(substitute(fence_of(4), std::vector{chain(2), chain(6), chain(4), chain(8)}));
}

// Equal factors keep the outer poset's symmetries, so positions fold while moves are barred.
TEST(Solver, MirrorImagesCancelAmongBarredMoves) {
  const std::vector<std::pair<Element, Element>> square = {{0, 2}, {1, 2}, {0, 3}, {1, 3}};
  for (const Poset& outer : {fence_of(5), fence_of(7), fence_of(7).dual(), games::crown(3).order,
                             games::graph_chomp(4, square).order}) {
    for (const Poset& inner : {vee_poset(), antichain(2), nim_heaps({1, 2}), chain(3)}) {
      const Poset game = lexicographic_product(outer, inner);
      EXPECT_EQ(solve(game, forcing(Strategy::symmetry)), solve(game, forcing(Strategy::table)))
          << testing::covers_text(game);
    }
  }
}

// Positions of two, three and five words, with values in one byte and in two.
TEST_P(EachStrategy, AgreesWithThePlainSolverOnLongNarrowPosets) {
  std::mt19937 random(4);
  for (const std::size_t size : {70, 140, 300}) {
    expect_plain_answer(testing::random_poset(random, size, 0.6));
  }
}

// Large enough for many blocks, tasks and waves, and for the map cache to start over.
TEST(Solver, SlowStrategiesAgreeOnWidePosetsWithAnyThreads) {
  std::mt19937 random(5);
  for (int trial = 0; trial < 10; ++trial) {
    std::vector<Poset> factors(26, chain(1));
    for (int i = 0; i < 3; ++i) factors[random() % 26] = testing::random_poset(random, 4, 0.5);
    const Poset poset = substitute(testing::random_poset(random, 26, 0.17), factors);
    const Solution expected = solve(poset, forcing(Strategy::components));
    for (const Strategy strategy : {Strategy::table, Strategy::symmetry, Strategy::automatic}) {
      EXPECT_EQ(solve(poset, forcing(strategy), {1 + trial % 5}), expected)
          << testing::covers_text(poset);
    }
  }
}

TEST(Solver, ThreadsShareOneSearch) {
  const Poset board = games::chomp(7, 8).order;
  const Solution expected = solve(board, {}, {1});
  for (const Strategy strategy : {Strategy::table, Strategy::components, Strategy::symmetry}) {
    EXPECT_EQ(solve(board, forcing(strategy), {4}), expected);
  }
}

TEST(Solver, SlowGivesThePublishedWinningMovesOfChomp) {
  const auto rows = testing::data_rows("chomp_winning_moves.csv");
  ASSERT_EQ(rows.size(), 56);
  for (const auto& row : rows) {
    const NamedPoset board = games::chomp(std::stoi(row[0]), std::stoi(row[1]));
    std::string moves;
    for (const Element e : solve(board.order).winning_moves()) moves += " " + board.names[e];
    EXPECT_EQ(moves, " " + row[2]) << row[0] << " by " << row[1];
  }
}

TEST(Solver, CompleteGraphsHaveTheirOrderModuloThree) {
  for (Nimber n = 0; n <= 12; ++n) EXPECT_EQ(solve(games::subsets(n, 2).order).grundy(), n % 3);
}

TEST(Solver, SlowTakingTheWholeSetWinsSubsetTakeAway) {
  for (int n = 1; n <= 6; ++n) EXPECT_EQ(solve(games::subsets(n, n).order).move_values.back(), 0);
}

TEST(Solver, BipartiteGraphsFollowTheirParities) {
  std::mt19937 random(6);
  for (Element trial = 0; trial < 60; ++trial) {
    const Element vertices = 2 + trial % 8;
    std::vector<std::pair<Element, Element>> edges;
    for (Element a = 0; a < vertices; ++a) {
      for (Element b = a + 1; b < vertices; b += 2) {
        if (random() % 2 == 0) edges.emplace_back(a, b);
      }
    }
    EXPECT_EQ(solve(games::graph_chomp(vertices, edges).order).grundy(),
              vertices % 2 + 2 * (edges.size() % 2));
  }
  // A path of 101 vertices, and a cycle of 40.
  EXPECT_EQ(solve(fence_of(201)).grundy(), 1);
  EXPECT_EQ(solve(games::crown(40).order).grundy(), 0);
}

// Rows of a and b cells have a known value: with d = a - b, it is floor((2a + b - 1) / 2) for even
// d, and min(floor((2a - b) / 2) - 1, 3 (d - 1) / 2) for odd d.
TEST(Solver, TwoRowChompHasValuesAbove255) {
  const Nimber a = 220;
  const Solution solution = solve(games::chomp(2, a).order);
  EXPECT_EQ(solution.grundy(), (3 * a - 1) / 2);
  for (Nimber b = 0; b < a; ++b) {
    const Nimber d = a - b;
    EXPECT_EQ(solution.move_values[a - 1 + b],
              d % 2 == 0 ? (2 * a + b - 1) / 2 : std::min((2 * a - b) / 2 - 1, 3 * (d - 1) / 2))
        << b;
  }
}

TEST(Solver, ClosedFormsHaveLargeValues) {
  const Solution nim = solve(nim_heaps({500, 300, 77}));
  EXPECT_EQ(nim.grundy(), 500 ^ 300 ^ 77);
  for (Nimber left = 0; left < 300; ++left) EXPECT_EQ(nim.move_values[500 + left], 500 ^ left ^ 77);
  EXPECT_EQ(solve(ordinal_sum(chain(300), nim_heaps({100, 7}))).grundy(), 300 + (100 ^ 7));
  EXPECT_EQ(solve(lexicographic_product(chomp_board(3, 7), chain(64))).grundy(), 13 * 64);
}

TEST(Solver, SolvesDeepTrees) {
  std::mt19937 random(7);
  const Poset poset = testing::deep_series_parallel_poset(random, 1000);
  const Solution solution = solve(poset);
  for (Element e = 0; e < poset.size(); e += 199) {
    const Poset rest = poset.induced(poset.after(poset.elements(), e));
    EXPECT_EQ(solve(rest).grundy(), solution.move_values[e]);
  }
}

TEST(Solver, EveryFactorHasItsOwnOptionSet) {
  std::mt19937 random(8);
  for (int trial = 0; trial < 50; ++trial) {
    const Poset poset = testing::random_nested_poset(random, 13);
    const SolvedFactors found = factorise(poset);
    for (std::size_t i = 0; i < found.values.size(); ++i) {
      const Poset factor = poset.induced(found.tree.elements_of(found.tree.factors[i]));
      EXPECT_EQ(found.values[i].option_set, solve_plainly(factor).option_set());
    }
  }
}

TEST(Solver, RecordsTheTheoremsThatSolvedAFactor) {
  using Names = std::vector<std::string_view>;
  const auto theorems = [](const Poset& poset) {
    const std::span<const std::string_view> used = factorise(poset).values[0].theorems;
    return Names(used.begin(), used.end());
  };
  EXPECT_EQ(theorems(chain(1)), Names{});
  EXPECT_EQ(theorems(chain(2)), Names{"theorem-1"});
  EXPECT_EQ(theorems(antichain(2)), Names{"corollary-1"});
  EXPECT_EQ(theorems(fence_of(4)), Names{});
  EXPECT_EQ(theorems(lexicographic_product(fence_of(4), chain(3))),
            (Names{"theorem-2", "theorem-4"}));
  EXPECT_EQ(theorems(lexicographic_product(fence_of(4), chain(2))),
            (Names{"conjecture-1", "theorem-2", "theorem-4"}));
}

TEST(Solver, SlowChoosesItsSearchFromTheStructure) {
  std::mt19937 random(9);
  const auto chosen = [&](const Poset& game) {
    const auto found = factorise(testing::relabelled(random, game));
    return *std::find_if(found.values.begin(), found.values.end(),
                         [](const FactorValue& value) { return value.positions > 0; });
  };
  EXPECT_EQ(chosen(chomp_board(10, 10)).strategy, Strategy::table);
  EXPECT_EQ(chosen(chomp_board(10, 10)).positions, 184'754);
  EXPECT_LT(chosen(fence_of(40)).positions, 1000);
  EXPECT_EQ(chosen(games::subsets(8, 2).order).strategy, Strategy::symmetry);
  EXPECT_EQ(chosen(lexicographic_product(chomp_board(3, 7), chain(16))).positions, 118);
}

TEST(Solver, SlowStopsAtTheMemoryLimitAndSaysHowFarItGot) {
  for (const Strategy strategy : {Strategy::automatic, Strategy::table, Strategy::components}) {
    EXPECT_THAT(
        [&] { solve(disjoint_sum(chomp_board(13, 13), fence_of(4)), forcing(strategy, 1 << 20)); },
        ThrowsMessage<ResourceError>(AllOf(HasSubstr("limit of 1 MiB"),
                                           HasSubstr("factor of 167 elements"),
                                           HasSubstr("1 of 2 prime factors"))));
  }
  EXPECT_THAT([] { solve(games::divisors(720720).order); },
              ThrowsMessage<ResourceError>(HasSubstr("out of at least 2.9e+12")));
  EXPECT_THROW(solve(chain(3000), forcing(Strategy::automatic, 1 << 20)), ResourceError);
}

TEST_P(EachStrategy, ReportsProgressAndCanBeStoppedThere) {
  std::atomic<bool> stop = false;
  std::atomic<double> most_done = 0;
  RunControl control = {.stop = &stop, .on_progress = [&](const Progress& progress) {
                          EXPECT_TRUE(progress.total == 0 || progress.done <= progress.total);
                          if (progress.done > most_done) most_done = progress.done;
                        }};
  solve(chomp_board(6, 6), forcing(GetParam()), control);
  EXPECT_GT(most_done, 100);
  control.on_progress = [&](const Progress&) { stop = true; };
  EXPECT_THROW(solve(chomp_board(12, 12), forcing(GetParam()), control), Stopped);
}

}  // namespace
}  // namespace pg
