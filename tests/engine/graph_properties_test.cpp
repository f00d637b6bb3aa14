// The properties of large posets. properties_test.cpp compares small ones with their twins.
#include "engine/poset/graph_properties.hpp"
#include "engine/property/given_game.hpp"
#include "engine/property/property.hpp"

#include <gtest/gtest.h>

#include <random>

#include "engine/poset/games.hpp"
#include "engine/poset/graph_algorithms.hpp"
#include "tests/support/nested_poset.hpp"

namespace pg {
namespace {

BitMatrix random_matrix(std::mt19937& random, Element size, double ones_a_row) {
  BitMatrix rows(size, ElementSet(size));
  for (int i = 0; i < size * ones_a_row; ++i) rows[random() % size].insert(random() % size);
  return rows;
}

// Kuhn's method.
bool match_row(const BitMatrix& rows, Element row, ElementSet& untried,
               std::vector<Element>& row_of) {
  for (const Element column : rows[row]) {
    if (!untried.contains(column)) continue;
    untried.erase(column);
    if (row_of[column] == ElementSet::none || match_row(rows, row_of[column], untried, row_of)) {
      row_of[column] = row;
      return true;
    }
  }
  return false;
}

TEST(GraphAlgorithms, AMatchingIsAsLargeAsKuhns) {
  std::mt19937 random(1);
  for (int trial = 0; trial < 200; ++trial) {
    const BitMatrix rows = random_matrix(random, 1 + trial, 1 + trial % 5);
    std::vector<Element> row_of(rows.size(), ElementSet::none);
    std::size_t matched = 0;
    for (Element row = 0; row < rows.size(); ++row) {
      ElementSet untried = ElementSet::full(rows.size());
      matched += match_row(rows, row, untried, row_of);
    }
    EXPECT_EQ(largest_matching(rows), matched) << "trial " << trial;
  }
}

TEST(GraphAlgorithms, StrongComponentsAreThoseThatTheDecompositionFinds) {
  std::mt19937 random(2);
  for (int trial = 0; trial < 100; ++trial) {
    const BitMatrix arcs = random_matrix(random, 1 + 2 * trial, 1 + 0.5 * (trial % 4));
    const std::vector<std::uint32_t> numbers = strong_component_numbers(arcs, 0);
    const std::vector<Element> tree = shortest_path_tree(arcs, 0);
    for (const std::vector<Element>& component : strong_components(arcs)) {
      if (tree[component[0]] == ElementSet::none) continue;
      for (const Element v : component) EXPECT_EQ(numbers[v], numbers[component[0]]);
      EXPECT_EQ(std::count(numbers.begin(), numbers.end(), numbers[component[0]]),
                component.size());
    }
  }
}

TEST(GraphProperties, AreKnownForLargeFamilies) {
  std::mt19937 random(3);
  const auto values = [&](const Poset& poset) {
    const Poset shuffled = testing::relabelled(random, poset);
    std::vector<int> found = {is_connected(shuffled)};
    const RunControl control;
    GivenGame game(shuffled, {}, control);
    for (const Property& property : built_in_properties()) {
      if (property.is_basic()) found.push_back(property_value(property, game));
    }
    return found;
  };
  const auto bounded = [](const Poset& poset) {
    return ordinal_sum(chain(1), ordinal_sum(poset, chain(1)));
  };
  // Connected; height, width, minimal, maximal, covers; prime, series-parallel, graded, lattice,
  // interval order.
  const std::vector<std::pair<Poset, std::vector<int>>> cases = {
      {chain(500), {1, 500, 1, 1, 1, 499, 0, 1, 1, 1, 1}},
      {disjoint_sum(chain(100), chain(70)), {0, 100, 2, 2, 2, 168, 0, 1, 0, 0, 0}},
      {games::fence(501).order, {1, 2, 251, 251, 250, 500, 1, 0, 1, 0, 0}},
      {bounded(games::crown(100).order), {1, 4, 100, 1, 1, 400, 0, 0, 1, 1, 0}},
      {bounded(disjoint_sum(games::crown(2).order, chain(99))),
       {1, 101, 3, 1, 1, 108, 0, 1, 0, 0, 0}},
      {bounded(ordinal_sum(antichain(90), antichain(200))),
       {1, 4, 200, 1, 1, 18290, 0, 1, 1, 0, 1}},
      {ordinal_sum(chain(1), games::chomp(20, 30).order), {1, 49, 20, 1, 1, 1150, 0, 0, 1, 1, 0}},
      {ordinal_sum(chain(1), games::subsets(9, 9).order), {1, 10, 126, 1, 1, 2304, 0, 0, 1, 1, 0}},
  };
  for (const auto& [poset, expected] : cases) EXPECT_EQ(values(poset), expected);
}

}  // namespace
}  // namespace pg
