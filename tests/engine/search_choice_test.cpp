// Which search is chosen, and what happens where memory is short.
#include <gmock/gmock.h>
#include <tbb/parallel_for.h>

#include "engine/poset/games.hpp"
#include "engine/search/choice/attempts.hpp"
#include "engine/search/choice/survey.hpp"
#include "engine/search/choice/trials.hpp"
#include "engine/search/position_table.hpp"
#include "engine/search/waves.hpp"
#include "engine/solve/outcome.hpp"
#include "engine/solve/search_errors.hpp"
#include "engine/solve/solver.hpp"
#include "tests/support/nested_poset.hpp"

namespace pg {
namespace {

PrimeGame normal_game(const Poset& poset) { return {poset, Play::normal}; }

auto refuses_with(const std::string& text) {
  return ::testing::ThrowsMessage<SearchTooLarge>(::testing::HasSubstr(text));
}

// The search of its largest prime factor.
Strategy chosen_search(const Poset& poset) {
  return std::ranges::max(factorise(poset).values, {}, &FactorValue::positions).strategy;
}

// A point lies below all but the last of the fence's minimal elements.
Poset fence_on_a_point(Element size) {
  std::vector<Relation> covers;
  for (Element e = 0; e + 1 < size; ++e) covers.push_back({e + e % 2, e + 1 - e % 2});
  for (Element e = 0; e + 2 < size; e += 2) covers.push_back({size, e});
  return Poset::from_relations(size + 1, covers);
}

TEST(SearchChoice, TakesSymmetryWherePositionsFold) {
  // A bipartite graph in which every vertex has a twin, with a short tail.
  std::vector<std::pair<Element, Element>> edges = {{0, 9}, {9, 10}};
  for (Element a = 0; a < 4; ++a) {
    for (Element b = 4; b < 9; ++b) edges.emplace_back(a, b);
  }
  EXPECT_EQ(chosen_search(games::graph_chomp(11, edges).order), Strategy::symmetry);
}

TEST(SearchChoice, SlowTakesSymmetryWherePositionsAreAlikeWithoutAnAutomorphism) {
  EXPECT_EQ(chosen_search(fence_on_a_point(40)), Strategy::symmetry);
}

TEST(SearchChoice, SamplesTellFewClassesFromMany) {
  const RunControl control;
  Budget budget(0, control);
  const auto few = [&](const Poset& poset) {
    const PrimeGame game = normal_game(poset);
    return may_have_few_classes(game, demand_index(game, budget), 3000, budget);
  };
  EXPECT_TRUE(few(fence_on_a_point(40)));
  EXPECT_TRUE(few(games::subsets(7, 2).order));
  EXPECT_FALSE(few(games::chomp(12, 12).order));
}

TEST(SearchChoice, ChainsFollowTheOrderAndNotTheLabels) {
  std::mt19937 random(1);
  for (const Poset& board : {games::chomp(3, 40).order, games::chomp(40, 3).order,
                             testing::relabelled(random, games::chomp(3, 40).order)}) {
    EXPECT_GE(cut_into_chains(normal_game(board), ChainShape::short_chains).size(), 40);
    EXPECT_EQ(cut_into_chains(normal_game(board), ChainShape::long_chains).size(), 3);
  }
}

TEST(SearchChoice, SlowALongBoardHasATable) {
  const RunControl control;
  Budget budget(16 << 20, control);
  EXPECT_EQ(demand_index(normal_game(games::chomp(3, 876).order), budget).count(),
            879 * 878 * 877 / 6 - 1);
}

TEST(SearchChoice, TooManyDownsetsAreCountedAndTheFirstOnesNumbered) {
  const RunControl control;
  Budget budget(0, control);
  const DownsetIndex index =
      demand_index(normal_game(lexicographic_product(antichain(25), chain(9))), budget);
  EXPECT_NEAR(index.all_downsets() / 1e25, 1, 1e-9);
  ASSERT_EQ(index.count(), DownsetIndex::most_numbered);
  std::mt19937_64 random(2);
  for (int trial = 0; trial < 100; ++trial) {
    const std::uint64_t number = trial == 0 ? index.count() - 1 : random() % index.count();
    EXPECT_EQ(index.number_of(index.downset(number)), number);
  }
}

TEST(SearchLimits, ATableThatCannotFitIsRefusedWithItsSize) {
  for (const Strategy strategy : {Strategy::automatic, Strategy::table}) {
    for (const Play play : {Play::normal, Play::misere}) {
      EXPECT_THAT(
          [&] {
            solve(games::chomp(20, 20).order, {4 << 20, strategy, play});
          },
          refuses_with("after 0 positions out of about 1.4e+11, which would need about 256.8 GiB"));
    }
  }
}

TEST(SearchLimits, FewClassesAreSolvedThoughNoTableFits) {
  EXPECT_EQ(solve(games::fence(61).order, {.memory = 4 << 20}).grundy(), 1);
}

TEST(SearchLimits, TasksAreCountedAsTheyAreCut) {
  const RunControl control;
  Budget budget(0, control);
  const DownsetIndex index = demand_index(normal_game(games::chomp(6, 7).order), budget);
  for (const std::uint64_t size : {1, 7, 100, 5000}) {
    Reservation memory(budget);
    double tasks = 0;
    for (const Wave& wave : cut_into_waves(index, size, memory))
      tasks += static_cast<double>(wave.size());
    EXPECT_EQ(count_tasks(index, size), tasks) << size;
  }
}

TEST(SearchLimits, SlowTheSieveStopsOnceItsLostPositionsWouldBeFarTooMany) {
  const auto outcome = [](int side) {
    solve_outcome(games::chomp(side, side).order, {.memory = 100 << 20}, {1});
  };
  EXPECT_THAT([&] { outcome(19); }, refuses_with("out of about 3.5e+10, which would need about"));
  EXPECT_THAT([&] { outcome(30); }, refuses_with("after 0 positions out of at least 1.2e+17"));
  // Its tasks would fit if all were full.
  EXPECT_THAT([&] { outcome(22); }, refuses_with("after 0 positions out of at least 2.1e+12"));
}

// The poset's own matrices take a good part of this limit.
TEST(SearchLimits, SlowTheNeedThatIsNamedExceedsTheLimit) {
  try {
    solve_outcome(games::chomp(4, 1000).order, {.memory = 100 << 20});
    ADD_FAILURE() << "it fits";
  } catch (const SearchTooLarge& error) {
    const std::string message = error.what();
    ASSERT_THAT(message, ::testing::ContainsRegex("need (about|at least) [0-9.]+ MiB"));
    EXPECT_GT(std::stod(message.substr(message.find_first_of("0123456789", message.find("need")))),
              100)
        << message;
  }
}

class AttemptsOnSixThreads : public ::testing::Test {
 protected:
  // The threads of each try of a search that throws `failure` on more than `most` of them.
  template <class Failure>
  std::vector<int> tries(int most, const Failure& failure) {
    std::vector<int> threads;
    control.run([&] {
      attempts.run([&] {
        budget.count_positions(threads.emplace_back(worker_count()));
        if (worker_count() > most) throw Failure(failure);
        return worker_count();
      });
    });
    return threads;
  }

  const RunControl control{6};
  Budget budget{1000, control};
  Attempts<int> attempts{budget};
};

TEST_F(AttemptsOnSixThreads, HalveTheThreadsUntilASearchFits) {
  EXPECT_EQ(tries(0, OverBudget()), (std::vector{6, 3, 1}));
  EXPECT_EQ(tries(0, Shortage()), std::vector{6});
  EXPECT_EQ(tries(4, OverBudget()), (std::vector{6, 3}));
  EXPECT_EQ(tries(6, OverBudget()), std::vector<int>());
  EXPECT_EQ(attempts.take_answer(), 3);
}

TEST_F(AttemptsOnSixThreads, EndWithTheKnownNeedAndTheCountOfTheLastTry) {
  const Reservation held(budget, 300);
  tries(0, Shortage(Shortage::Kind::about, 50, 800, budget));
  tries(0, OverBudget());
  using ::testing::Field;
  EXPECT_THAT([&] { attempts.take_answer(); },
              ::testing::Throws<Shortage>(
                  ::testing::AllOf(Field(&Shortage::bytes, 1100), Field(&Shortage::solved, 1))));
}

// To within a sixteenth.
std::uint64_t least_memory(const std::function<void(std::uint64_t)>& search) {
  for (std::uint64_t memory = 16 << 10;; memory += memory / 16) {
    try {
      search(memory);
      return memory;
    } catch (const ResourceError&) {
      continue;
    }
  }
}

TEST(SearchLimits, SlowWhatFitsOnOneThreadFitsOnMany) {
  for (const Strategy strategy :
       {Strategy::automatic, Strategy::table, Strategy::components, Strategy::symmetry}) {
    const bool by_table = strategy == Strategy::automatic || strategy == Strategy::table;
    const Poset board = by_table ? games::chomp(9, 10).order : games::chomp(5, 7).order;
    const Solution expected = solve(board);
    const std::uint64_t for_values = least_memory([&](std::uint64_t memory) {
      solve(board, {memory, strategy}, {1});
    });
    EXPECT_EQ(solve(board, {for_values, strategy}, {12}), expected) << name_of(strategy);
    const std::uint64_t for_outcome = least_memory([&](std::uint64_t memory) {
      solve_outcome(board, {memory, strategy}, {1});
    });
    EXPECT_EQ(solve_outcome(board, {for_outcome, strategy}, {12}).winning_moves,
              expected.winning_moves())
        << name_of(strategy);
  }
}

TEST(PositionTable, IsReadWhileItGrows) {
  constexpr std::uint64_t keys = 20'000;
  const RunControl control{4};
  Budget budget(0, control);
  PositionTable table(budget, 4);
  const auto key = [](std::uint64_t i) { return std::vector<std::uint64_t>(1 + i % 3, i); };
  std::atomic<std::uint64_t> inserted = 0;
  std::atomic<std::uint64_t> wrong = 0;
  control.run([&] {
    tbb::parallel_for(std::uint64_t{0}, 2 * keys, [&](std::uint64_t step) {
      const std::uint64_t i = step % keys;
      if (table.insert(key(i), i)) ++inserted;
      if (table.find(key(i)) != i || table.find(key(keys + i))) ++wrong;
    });
  });
  EXPECT_EQ(inserted, keys);
  EXPECT_EQ(wrong, 0);
}

}  // namespace
}  // namespace pg
