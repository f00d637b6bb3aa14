#include "enumerate/random_descent.hpp"

#include <gtest/gtest.h>

#include <cmath>

#include "enumerate/known_counts.hpp"

namespace pg {
namespace {

double sampled_total(RandomDescent& descent, int level, std::size_t population,
                     std::mt19937_64& random) {
  double total = 0;
  for (const SampledNode& node : descent.sample(level, population, random)) {
    EXPECT_EQ(node.poset.size, level);
    total += node.multiplicity;
  }
  return total;
}

TEST(RandomDescent, GivesAWholeLevelThatIsSmallEnough) {
  std::mt19937_64 random(24);
  RandomDescent descent({}, 9);
  EXPECT_EQ(sampled_total(descent, 6, known_posets(6), random), known_posets(6));
}

TEST(RandomDescent, IsUnbiased) {
  const PosetClass narrow = PosetClass().require(Property::width, Range::at_most(2));
  for (const PosetClass& posets : {PosetClass(), narrow}) {
    std::mt19937_64 random(24);
    RandomDescent descent(posets, 10);
    constexpr int rounds = 600;
    const auto truth = static_cast<double>(known_count(posets, 8, 8).value());
    double sum = 0;
    double squares = 0;
    for (int round = 0; round < rounds; ++round) {
      const double miss = sampled_total(descent, 8, 16, random) - truth;
      sum += miss;
      squares += miss * miss;
    }
    EXPECT_LT(std::abs(sum), 4 * std::sqrt(squares)) << posets.text();
    EXPECT_LT(std::sqrt(squares) / rounds, 0.03 * truth) << "too noisy to show a bias";
  }
}

}  // namespace
}  // namespace pg
