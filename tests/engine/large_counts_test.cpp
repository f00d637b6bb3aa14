// Ideals and automorphisms of posets too large for masks, against their closed forms.
#include "engine/property/large_counts.hpp"

#include <gmock/gmock.h>

#include "engine/poset/constructions.hpp"
#include "engine/poset/games.hpp"
#include "tests/support/nested_poset.hpp"

namespace pg {
namespace {

LargeValue ideals_when_shuffled(const Poset& poset) {
  std::mt19937 random(1);
  return large_ideal_count(testing::relabelled(random, poset), 0, {});
}

TEST(LargeCounts, OfIdealsAreExact) {
  EXPECT_EQ(ideals_when_shuffled(chain(500)), LargeValue(501));
  EXPECT_EQ(ideals_when_shuffled(antichain(62)), LargeValue(PropertyValue{1} << 62));
  EXPECT_EQ(ideals_when_shuffled(antichain(63)), LargeValue("9223372036854775808"));
  // The Fibonacci number F(202), the binomial C(80, 40) and a Dedekind number, the last two less 1.
  EXPECT_EQ(ideals_when_shuffled(games::fence(200).order),
            LargeValue("734544867157818093234908902110449296423351"));
  EXPECT_EQ(ideals_when_shuffled(games::chomp(40, 40).order),
            LargeValue("107507208733336176461619"));
  EXPECT_EQ(ideals_when_shuffled(games::subsets(5, 5).order), LargeValue(7580));
}

TEST(LargeCounts, OfIdealsKeepToTheMemoryLimit) {
  EXPECT_THROW(large_ideal_count(games::subsets(8, 8).order, 1 << 18, {}), ResourceError);
}

TEST(LargeCounts, OfAutomorphismsAreExact) {
  EXPECT_EQ(large_automorphism_count(chain(500)), LargeValue(1));
  EXPECT_EQ(large_automorphism_count(antichain(21)), LargeValue("51090942171709440000"));
  EXPECT_EQ(large_automorphism_count(games::crown(50).order), LargeValue(100));
  // 21! again, now within one prime factor; and (10 * 2^10)^2 * 2.
  EXPECT_EQ(large_automorphism_count(games::subsets(21, 2).order),
            LargeValue("51090942171709440000"));
  const Poset doubled = lexicographic_product(games::crown(5).order, antichain(2));
  EXPECT_EQ(large_automorphism_count(disjoint_sum(doubled, doubled)), LargeValue(209'715'200));
}

}  // namespace
}  // namespace pg
