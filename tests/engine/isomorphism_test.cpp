#include "engine/poset/isomorphism.hpp"

#include <gtest/gtest.h>

#include <set>

#include "tests/support/every_poset.hpp"
#include "tests/support/nested_poset.hpp"

namespace pg::testing {
namespace {

Poset canonical_poset(const Poset& poset) { return poset.induced(canonical_order(poset)); }

// The chain takes the sum past the size at which nauty sees the whole.
TEST(Isomorphism, TellsAllSmallPosetsApartWhateverTheirLabels) {
  std::mt19937 random(1);
  const std::vector<SmallPoset> posets = every_poset_up_to(5);
  for (const std::size_t padding : {0, 17}) {
    std::set<std::string> forms;
    for (const SmallPoset& small : posets) {
      const Poset poset = disjoint_sum(to_poset(small), chain(padding));
      EXPECT_EQ(canonical_poset(relabelled(random, poset)), canonical_poset(poset));
      forms.insert(covers_text(canonical_poset(poset)));
    }
    EXPECT_EQ(forms.size(), posets.size());
  }
}

TEST(Isomorphism, MapsANestedPosetOntoAnyRelabelling) {
  std::mt19937 random(2);
  for (int round = 0; round < 60; ++round) {
    const Poset from = round == 0 ? deep_series_parallel_poset(random, 300)
                                  : random_nested_poset(random, 10 + round);
    const Poset to = relabelled(random, from);
    const std::vector<Element> images = isomorphism(from, to).value();
    EXPECT_EQ(to.induced(images), from);
    for (const auto [lower, upper] : canonical_poset(from).covers()) EXPECT_LT(lower, upper);
  }
}

// The crown's symmetries can turn one placing of two long factors into some others only.
TEST(Isomorphism, MindsWhereEachFactorStandsInAPrimeQuotient) {
  const std::vector<Relation> zigzag = {{0, 4}, {0, 5}, {1, 5}, {1, 6},
                                        {2, 6}, {2, 7}, {3, 7}, {3, 4}};
  const auto with_factors_at = [&](Element first, Element second) {
    std::vector<Poset> factors(8, chain(1));
    factors[first] = chain(9);
    factors[second] = antichain(9);
    return substitute(Poset::from_relations(8, zigzag), factors);
  };
  EXPECT_TRUE(isomorphism(with_factors_at(0, 1), with_factors_at(3, 2)));
  EXPECT_FALSE(isomorphism(with_factors_at(0, 1), with_factors_at(0, 2)));
  EXPECT_FALSE(isomorphism(with_factors_at(0, 4), with_factors_at(4, 0)));
}

}  // namespace
}  // namespace pg::testing
