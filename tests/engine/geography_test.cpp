#include "engine/solve/geography.hpp"

#include <gtest/gtest.h>

#include <random>

#include "engine/base/errors.hpp"

namespace pg {
namespace {

Nimber geography_by_its_rules(const BitMatrix& arcs, Element token, ElementSet open, Play play) {
  open.erase(token);
  NimberSet options;
  for (const Element next : arcs[token] & open) {
    options.insert(geography_by_its_rules(arcs, next, open, play));
  }
  return value_of(options, play);
}

BitMatrix random_digraph(std::mt19937& random, std::size_t size, double degree) {
  BitMatrix arcs(size, ElementSet(size));
  for (ElementSet& row : arcs) {
    for (Element v = 0; v < size; ++v) {
      if (std::bernoulli_distribution(degree / size)(random)) row.insert(v);
    }
  }
  return arcs;
}

TEST(Geography, AgreesWithItsRulesOnDigraphsWithCyclesAndLoops) {
  std::mt19937 random(1);
  for (int trial = 0; trial < 900; ++trial) {
    const bool large = trial % 10 == 0;
    const std::size_t size = large ? 100 : 4 + trial % 8;
    const BitMatrix arcs = random_digraph(random, size, large ? 1.3 : 1 + trial % 3);
    std::vector<Element> path = {0};
    if (trial % 4 == 0) path = {3, 1};
    ElementSet open = ElementSet::full(size);
    for (const Element v : path) open.erase(v);

    const Play play = trial < 600 ? Play::normal : Play::misere;
    GeographySolution expected;
    expected.solution.play = play;
    for (const Element next : arcs[path.back()] & open) {
      expected.moves.push_back(next);
      expected.solution.move_values.push_back(geography_by_its_rules(arcs, next, open, play));
    }
    const GeographySolution found = solve_geography(arcs, path, {.play = play});
    ASSERT_EQ(found.moves, expected.moves) << "trial " << trial;
    ASSERT_EQ(found.solution, expected.solution) << "trial " << trial;
  }
}

TEST(Geography, FollowsALongCycle) {
  for (const Element size : {2000, 2001}) {
    BitMatrix arcs(size, ElementSet(size));
    for (Element v = 0; v < size; ++v) arcs[v].insert((v + 1) % size);
    EXPECT_EQ(solve_geography(arcs, std::vector<Element>{0}).solution.grundy(), (size - 1) % 2);
  }
}

TEST(Geography, StopsAtTheMemoryLimit) {
  const BitMatrix complete(40, ElementSet::full(40));
  EXPECT_THROW(solve_geography(complete, std::vector<Element>{0}, {1 << 18}), ResourceError);
}

}  // namespace
}  // namespace pg
