// The chain's parts, each against its definition or its twin for posets of any size.
#include <gtest/gtest.h>

#include <numeric>

#include "engine/poset/graph_properties.hpp"
#include "engine/poset/isomorphism.hpp"
#include "sample/chain/burn_in.hpp"
#include "tests/support/every_poset.hpp"

namespace pg {
namespace {

WordPoset on_words(const Poset& poset) {
  WordPoset result = {static_cast<int>(poset.size())};
  for (int e = 0; e < result.size; ++e) result.place(e, poset.below(e).words()[0], result.above[e]);
  return result;
}

bool is_strict_order(const WordPoset& poset) {
  for (int a = 0; a < poset.size; ++a) {
    if (poset.less(a, a) || ((poset.above[a] | poset.below[a]) & ~poset.elements()) != 0) {
      return false;
    }
    for (int b = 0; b < poset.size; ++b) {
      if (poset.less(a, b) != ((poset.below[b] & only(a)) != 0)) return false;
      if (poset.less(a, b) && (poset.above[b] & ~poset.above[a]) != 0) return false;
    }
  }
  return true;
}

void expect_plain_answers(const WordPoset& poset) {
  ASSERT_TRUE(is_strict_order(poset));
  const Poset order = to_poset(poset);
  SCOPED_TRACE(testing::covers_text(order));
  EXPECT_EQ(poset.height(), height_of(order));
  EXPECT_EQ(poset.width(), width_of(order));
  const std::vector<int> indices = automorphism_indices(order);
  const double group = std::accumulate(indices.begin(), indices.end(), 1.0, std::multiplies());
  EXPECT_NEAR(twin_permutations(poset) * symmetries_beyond_twins(poset) / group, 1, 1e-12);
  for (int e = 0; e < poset.size; ++e) {
    WordSet twins = 0;
    for (int other = 0; other < poset.size; ++other) {
      if (order.below(e) == order.below(other) && order.above(e) == order.above(other)) {
        twins |= only(other);
      }
    }
    EXPECT_EQ(poset.twins(e), twins);
  }
}

TEST(WordPoset, HasThePlainHeightWidthTwinsAndGroup) {
  for (const SmallPoset& poset : testing::every_poset_up_to(6)) {
    expect_plain_answers(on_words(to_poset(poset)));
  }
  WordPoset pairs = {max_sampled_size};  // its group, of order 32!, has no twins to thank
  for (int e = 0; e < pairs.size; e += 2) pairs.toggle(e, e + 1);
  expect_plain_answers(pairs);
}

TEST(WordPoset, TogglesJustThePairsThatLeaveAnOrder) {
  for (const SmallPoset& small : testing::every_poset_up_to(5)) {
    const WordPoset poset = on_words(to_poset(small));
    for (int pair = 0; pair < poset.size * poset.size; ++pair) {
      const auto [a, b] = std::div(pair, poset.size);
      if (a == b) continue;
      WordPoset changed = poset;
      changed.toggle(a, b);
      EXPECT_EQ(poset.can_toggle(a, b), is_strict_order(changed));
    }
  }
}

TEST(MarkovChain, KeepsToOrdersWithinItsBounds) {
  for (const Population& population : {Population{64},
                                       {33, true},
                                       {64, false, 2},
                                       {40, false, 64, 3},
                                       {36, false, 6, 6},
                                       {9, false, 1},
                                       {9, true, 64, 1},
                                       {1},
                                       {0}}) {
    for (int start = 0; start < start_count; ++start) {
      MarkovChain chain(population, 1, start);
      EXPECT_EQ(symmetries_beyond_twins(chain.poset()), 1);
      for (int step = 0; step < 6; ++step, chain.sweep()) {
        const WordPoset poset = chain.shuffled_poset();
        expect_plain_answers(poset);
        EXPECT_EQ(poset.size, population.size);
        EXPECT_LE(poset.height(), population.most_height);
        EXPECT_LE(poset.width(), population.most_width);
        EXPECT_TRUE(isomorphism(to_poset(poset), to_poset(chain.poset())));
      }
    }
  }
}

TEST(MarkovChain, StartsFarApart) {
  EXPECT_EQ(starting_poset({36}, 0), WordPoset::of_levels(std::vector{36}));
  EXPECT_EQ(starting_poset({36}, 1), WordPoset::of_levels(std::vector(36, 1)));
  EXPECT_EQ(starting_poset({36}, 2), WordPoset::of_levels(std::vector{9, 18, 9}));
  EXPECT_EQ(starting_poset({36}, 3), WordPoset::of_levels(std::vector(6, 6)));
}

// Kleitman and Rothschild: nearly all large posets have three levels, with half in the middle.
TEST(SlowMarkovChain, FindsThreeLevelsFromEveryStart) {
  for (int start = 0; start < start_count; ++start) {
    MarkovChain chain({64}, 1, start);
    for (int sweep = 0; sweep < 200; ++sweep) chain.sweep();
    const WordPoset& poset = chain.poset();
    int middle = 0;
    for (int e = 0; e < poset.size; ++e) middle += poset.below[e] != 0 && poset.above[e] != 0;
    EXPECT_NEAR(middle, 32, 3) << start;
    EXPECT_LE(poset.height(), 4) << start;
  }
}

TEST(SlowBurnIn, RunsLongerForANarrowClassAndGivesUpOnChainsThatDisagree) {
  const auto pace_of = [](const Population& even, const Population& odd, int longest_block) {
    std::vector<MarkovChain> chains;
    chains.reserve(tuning::chain_count);
    for (int k = 0; k < tuning::chain_count; ++k)
      chains.emplace_back(k % 2 == 0 ? even : odd, 1, k);
    return burn_in(chains, longest_block);
  };
  const Population narrow = {16, false, 64, 2};
  const Population flat = {16, false, 2};
  EXPECT_GT(pace_of(narrow, narrow, 1024).burn_in, pace_of(flat, flat, 1024).burn_in);
  // As if half of them were caught in a place that the others never reach.
  EXPECT_THROW(pace_of({6, false, 3}, {6}, 256), CheckError);
}

}  // namespace
}  // namespace pg
