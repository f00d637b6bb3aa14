// The functions that need no Runner, through the public headers and the shared library alone.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <functional>
#include <map>
#include <mutex>
#include <posetgame/census.hpp>
#include <posetgame/solve.hpp>
#include <set>
#include <thread>

#include "tests/support/program.hpp"

namespace {

using posetgame::Factor;
using posetgame::Poset;
using testing::ElementsAre;
using testing::Pair;

TEST(Library, BuildsPosetsInEveryWay) {
  const Poset chain(3, {{2, 1}, {1, 0}, {2, 0}});
  EXPECT_TRUE(chain.less(2, 0));
  EXPECT_FALSE(chain.less(0, 2));
  EXPECT_THAT(chain.covers(), ElementsAre(Pair(1, 0), Pair(2, 1)));
  EXPECT_EQ(chain.name(2), "2");
  EXPECT_EQ(Poset::from_digraph6(chain.digraph6()).covers(), chain.covers());
  EXPECT_EQ(Poset::from_expression("divisors(12)").name(4), "12");
  EXPECT_EQ(Poset().size(), 0);

  const pg::testing::Scratch folder;
  folder.write("p.txt", "a < b\na < c\n");
  const Poset vee = Poset::from_file(folder.path() / "p.txt");
  EXPECT_EQ(vee.digraph6(), "&BW?");
  EXPECT_EQ(vee.name(0), "a");
  EXPECT_THAT(posetgame::version(), testing::StartsWith("1."));
}

TEST(Library, SolvesAndFactors) {
  const Poset vee(3, {{0, 1}, {0, 2}});
  const posetgame::Solution solution = posetgame::solve(vee);
  EXPECT_EQ(solution.grundy, 1);
  EXPECT_THAT(solution.option_set, ElementsAre(0, 2));
  EXPECT_THAT(solution.move_values, ElementsAre(0, 2, 2));
  EXPECT_THAT(solution.winning_moves, ElementsAre(0));

  const std::vector<Factor> factors = posetgame::factor(vee);
  ASSERT_EQ(factors.size(), 5);
  EXPECT_EQ(factors[0].kind, Factor::Kind::series);
  EXPECT_THAT(factors[0].children, ElementsAre(1, 2));
  EXPECT_EQ(factors[1].kind, Factor::Kind::element);
  EXPECT_EQ(factors[2].kind, Factor::Kind::parallel);
  EXPECT_THAT(factors[2].elements, ElementsAre(1, 2));
  EXPECT_THAT(factors[2].option_set, ElementsAre(1));
  EXPECT_EQ(posetgame::factor(Poset::from_expression("fence(4)"))[0].kind, Factor::Kind::prime);
  EXPECT_TRUE(posetgame::factor(Poset()).empty());
}

TEST(Library, SolvingEachVisitedPosetGivesTheCensus) {
  std::mutex mutex;
  std::map<std::vector<unsigned>, std::uint64_t> visited;
  posetgame::for_each_poset(7, [&](const Poset& poset) {
    const std::lock_guard lock(mutex);
    ++visited[posetgame::solve(poset).option_set];
  });
  std::map<std::vector<unsigned>, std::uint64_t> counted;
  for (const posetgame::CensusRow& row : posetgame::census(7)) {
    if (row.size == 7) counted[row.option_set] = row.posets;
    EXPECT_EQ(posetgame::solve(row.example).grundy, row.grundy);
  }
  EXPECT_EQ(visited.size(), 60);
  EXPECT_EQ(visited, counted);
}

TEST(Library, OneThreadIsTheCallersOwn) {
  std::set<std::thread::id> threads;
  posetgame::for_each_poset(
      8, [&](const Poset&) { threads.insert(std::this_thread::get_id()); }, 1);
  EXPECT_THAT(threads, ElementsAre(std::this_thread::get_id()));
}

TEST(Library, ReportsFailuresByStandardExceptions) {
  for (const auto& call : std::vector<std::function<void()>>{
           [] {
             return Poset(2, {{0, 1}, {1, 0}});
           },
           [] {
             return Poset(2, {{0, std::size_t{1} << 32}});
           },
           [] { return Poset(std::size_t{1} << 40); }, [] { return Poset(2).less(0, 2); },
           [] { return Poset(2).name(2); }, [] { return Poset::from_expression("chain("); },
           [] { return Poset::from_digraph6("&B"); },
           [] { return Poset::from_file("no such file"); },
           [] { return posetgame::solve(Poset(), {.threads = -1}); },
           [] { return posetgame::census(17); },
           [] { posetgame::for_each_poset(-1, [](const Poset&) {}); }}) {
    EXPECT_THROW(call(), std::invalid_argument);
  }
  EXPECT_THROW(posetgame::solve(Poset::from_expression("chomp(12,13)"), {.memory = 1 << 16}),
               std::runtime_error);

  // There are far too many posets on 14 elements for a walk that went on.
  struct Found {};
  EXPECT_THROW(posetgame::for_each_poset(14, [](const Poset&) { throw Found(); }), Found);
}

}  // namespace
