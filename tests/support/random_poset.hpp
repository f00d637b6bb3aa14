// Seeded random posets for property tests.
#pragma once

#include <algorithm>
#include <numeric>
#include <random>

#include "engine/poset/poset.hpp"

namespace pg::testing {

// The closure of a random acyclic digraph with this density of arcs, labelled at random.
inline Poset random_poset(std::mt19937& random, std::size_t size, double density) {
  std::vector<Element> label(size);
  std::iota(label.begin(), label.end(), 0);
  std::shuffle(label.begin(), label.end(), random);
  std::bernoulli_distribution has_arc(density);
  std::vector<Relation> relations;
  for (std::size_t upper = 0; upper < size; ++upper) {
    for (std::size_t lower = 0; lower < upper; ++lower) {
      if (has_arc(random)) relations.push_back({label[lower], label[upper]});
    }
  }
  return Poset::from_relations(size, relations);
}

}  // namespace pg::testing
