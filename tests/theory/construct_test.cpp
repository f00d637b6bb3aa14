// Seeds, plans and constructed witnesses, against the census and the solvers.
#include <gtest/gtest.h>

#include <map>
#include <random>

#include "engine/poset/constructions.hpp"
#include "engine/solve/option_set_rules.hpp"
#include "engine/solve/solver.hpp"
#include "formats/digraph6.hpp"
#include "formats/expression.hpp"
#include "formats/option_set.hpp"
#include "formats/text/rows.hpp"
#include "tests/support/plain_solver.hpp"
#include "tests/support/program.hpp"
#include "tests/support/random_poset.hpp"
#include "theory/construct/known_witnesses.hpp"
#include "theory/sum_rules.hpp"

namespace pg {
namespace {

std::vector<std::vector<std::string>> published_rows(const std::string& name) {
  const std::string text = testing::read_file(testing::source_path("results/" + name));
  std::vector<std::vector<std::string>> rows;
  RowReader reader(text, ',', {name, 1});
  for (Row row; reader.next(row);) rows.push_back(row.filled());
  return {rows.begin() + 1, rows.end()};
}

std::map<NimberSet, std::size_t> least_sizes_in_census() {
  std::map<NimberSet, std::size_t> sizes;
  for (const auto& row : published_rows("census.csv")) {
    sizes.try_emplace(parse_option_set("census", row[1]), std::stoul(row[0]));
  }
  return sizes;
}

TEST(Seeds, AreTheCensusesSmallestPosets) {
  const Seeds& seeds = built_in_seeds();
  EXPECT_EQ(seeds.census_size, std::stoul(published_rows("census.csv").back()[0]));
  using Examples = std::map<NimberSet, std::pair<std::size_t, std::string>>;
  Examples first_in_census;
  for (const auto& row : published_rows("census.csv")) {
    first_in_census.try_emplace(parse_option_set("census", row[1]), std::stoul(row[0]), row[6]);
  }
  Examples small_seeds;
  for (const auto& [set, seed] : seeds.by_option_set) {
    if (seed.elements > seeds.census_size) continue;
    small_seeds[NimberSet::from_bits(set)] = {seed.elements, seed.digraph6};
  }
  EXPECT_EQ(small_seeds, first_in_census);
}

// By the height bound, the census of two levels has every poset whose option set is a pair.
TEST(Seeds, HaveTheLeastSizeOfEachPairInTheCensusOfTwoLevels) {
  const auto rows = published_rows("classes/height_2.csv");
  std::map<NimberSet, std::size_t> in_census, in_seeds;
  for (const auto& row : rows) {
    const NimberSet set = parse_option_set("census", row[1]);
    if (set.size() == 2) in_census.try_emplace(set, std::stoul(row[0]));
  }
  const Seeds& seeds = built_in_seeds();
  for (const auto& [bits, seed] : seeds.by_option_set) {
    const NimberSet set = NimberSet::from_bits(bits);
    if (set.size() == 2 && seed.elements <= seeds.pair_census_size) in_seeds[set] = seed.elements;
  }
  EXPECT_EQ(seeds.pair_census_size, std::stoul(rows.back()[0]));
  EXPECT_EQ(in_seeds, in_census);
}

TEST(Seeds, SlowEachHasItsSetAndSize) {
  for (const auto& [set, seed] : built_in_seeds().by_option_set) {
    const Poset poset = poset_from_digraph6(seed.digraph6);
    EXPECT_EQ(poset.size(), seed.elements) << seed.digraph6;
    EXPECT_EQ(solve(poset).option_set().bits(), set) << seed.digraph6;
  }
}

TEST(WitnessTable, SlowEachRowIsSolvedAgain) {
  const std::map<NimberSet, std::size_t> least_sizes = least_sizes_in_census();
  std::map<NimberSet, std::size_t> listed;
  for (const auto& row : published_rows("witnesses.csv")) {
    const NimberSet set = parse_option_set("witnesses", row[0]);
    const Poset poset = parse_expression(row[3]).order;
    EXPECT_EQ(std::to_string(poset.size()), row[1]) << row[0];
    EXPECT_EQ(solve(poset).option_set(), set) << row[0];
    const std::size_t counted =
        set.size() == 2 ? built_in_seeds().pair_census_size : built_in_seeds().census_size;
    const std::size_t bound = least_sizes.contains(set) ? least_sizes.at(set) : counted + 1;
    EXPECT_EQ(row[2], poset.size() == bound ? "true" : "false") << row[0];
    listed[set] = poset.size();
  }
  Planner planner(built_in_seeds());
  for (Mask bits = 0; bits < bit(10); ++bits) {
    const NimberSet set = NimberSet::from_bits(bits);
    const SharedPlan plan = planner.plan(set);
    EXPECT_EQ(listed.contains(set) ? listed.at(set) : 0, plan ? plan->elements : 0) << bits;
    EXPECT_TRUE(listed.contains(set) || why_impossible(set) || bits >= bit(8)) << to_string(set);
  }
}

TEST(KnownWitnesses, HaveEveryPairWithinSeven) {
  Planner planner(built_in_seeds());
  for (Nimber u = 0; u < 7; ++u) {
    for (Nimber v = u + 1; v <= (u <= 2 ? 8 : 7); ++v) {
      EXPECT_NE(planner.plan({u, v}), nullptr) << u << " " << v;
    }
  }
}

TEST(KnownWitnesses, SayWhenTheyAreLeast) {
  EXPECT_EQ(smallest_known_poset({}).value().expression, "chain(0)");
  EXPECT_EQ(smallest_known_poset({0, 2}).value().expression, "chain(1) : antichain(2)");
  EXPECT_TRUE(smallest_known_poset({0, 6}).value().least);
  EXPECT_TRUE(smallest_known_poset({2, 4}).value().least);
  EXPECT_TRUE(smallest_known_poset({1, 6}).value().least);
  EXPECT_TRUE(smallest_known_poset({2, 5}).value().least);
  EXPECT_FALSE(smallest_known_poset({0, 7}).value().least);  // 17 elements
  EXPECT_FALSE(smallest_known_poset({4, 5}).value().least);
  const Witness chain = smallest_known_poset(NimberSet::below(300)).value();
  EXPECT_EQ(chain.expression, "chain(300)");
  EXPECT_TRUE(chain.least);
}

TEST(Planner, CallsSixteenElementsLeastOnlyForAPair) {
  const Planner planner(built_in_seeds());
  EXPECT_TRUE(planner.is_least(*chain_plan(16), {3, 5}));
  EXPECT_FALSE(planner.is_least(*chain_plan(16), {5, 6, 7}));
}

TEST(KnownWitnesses, AreNoneForImpossibleDistantOrHugeSets) {
  EXPECT_FALSE(smallest_known_poset({2}));
  EXPECT_FALSE(smallest_known_poset({40, 1000}));
  EXPECT_FALSE(smallest_known_poset(chain_product_options({2, 3}, 8192)));
}

TEST(KnownWitnesses, AWrongSeedIsNeverGivenOut) {
  Seeds seeds;
  seeds.offer(0b110000, {2, "&AO"});
  Planner planner(seeds);
  EXPECT_THROW(smallest_known_poset({4, 5}, planner), CheckError);
}

// With the seeds of at most 4 elements, the rules have all the work.
TEST(Planner, BuildsWhatThePlainSolverConfirms) {
  Seeds seeds = {{}, 4};
  for (const auto& [set, seed] : built_in_seeds().by_option_set) {
    if (seed.elements <= seeds.census_size) seeds.offer(set, seed);
  }
  Planner planner(seeds);
  const std::map<NimberSet, std::size_t> least_sizes = least_sizes_in_census();
  int built = 0;
  for (Mask bits = 0; bits < bit(8); ++bits) {
    const NimberSet set = NimberSet::from_bits(bits);
    const SharedPlan plan = planner.plan(set);
    if (!plan) continue;
    ++built;
    const Poset poset = parse_expression(expression_of(*plan)).order;
    EXPECT_EQ(poset.size(), plan->elements);
    EXPECT_EQ((poset.size() <= 12 ? solve_plainly(poset) : solve(poset)).option_set(), set);
    if (planner.is_least(*plan, set)) {
      EXPECT_EQ(least_sizes.at(set), poset.size());
    }
  }
  EXPECT_GT(built, 100);
}

// A product with a small poset beside it or above it, or a chain below it.
TEST(Planner, FindsNoLargerPosetThanASeededSumOfProducts) {
  std::mt19937 random(1);
  Planner planner(built_in_seeds());
  for (int trial = 0; trial < 60; ++trial) {
    const Poset product = lexicographic_product(
        testing::random_poset(random, 2 + random() % 6, 0.3), chain(8 << random() % 3));
    const Poset small = testing::random_poset(random, random() % 8, 0.3);
    const Poset poset = trial % 3 == 0   ? disjoint_sum(product, small)
                        : trial % 3 == 1 ? ordinal_sum(product, small)
                                         : ordinal_sum(chain(random() % 50), product);
    const NimberSet set = solve(poset).option_set();
    const std::optional<Witness> witness = smallest_known_poset(set, planner);
    ASSERT_TRUE(witness) << to_string(set);
    EXPECT_LE(witness->elements(), poset.size()) << to_string(set);
    EXPECT_GE(witness->elements(), least_possible_size(set));
  }
}

TEST(Planner, CanBeStopped) {
  const std::atomic<bool> stop = true;
  EXPECT_THROW(smallest_known_poset({1, 100}, {1, &stop}), Stopped);
}

}  // namespace
}  // namespace pg
