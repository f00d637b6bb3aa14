// Seeded posets with many factors, and relabelling that hides them.
#pragma once

#include "engine/poset/constructions.hpp"
#include "tests/support/random_poset.hpp"

namespace pg::testing {

inline Poset relabelled(std::mt19937& random, const Poset& poset) {
  std::vector<Element> order(poset.size());
  std::iota(order.begin(), order.end(), 0);
  std::shuffle(order.begin(), order.end(), random);
  return poset.induced(order);
}

// A lexicographic sum of such sums, over random posets of up to 7 elements.
inline Poset random_nested_poset(std::mt19937& random, std::size_t size) {
  if (size <= 1) return chain(size);
  std::vector<std::size_t> sizes(std::min<std::size_t>(size, 2 + random() % 6), 1);
  for (std::size_t left = size - sizes.size(); left > 0; --left) {
    ++sizes[std::min(random() % sizes.size(), random() % sizes.size())];
  }
  std::vector<Poset> factors;
  factors.reserve(sizes.size());
  for (const std::size_t part : sizes) factors.push_back(random_nested_poset(random, part));
  return relabelled(random, substitute(random_poset(random, sizes.size(), 0.45), factors));
}

// Each new element goes above, below or beside all earlier ones, so the tree is about as deep as
// the poset is large.
inline Poset deep_series_parallel_poset(std::mt19937& random, std::size_t size) {
  std::vector<ElementSet> above(size, ElementSet(size));
  for (Element e = 1; e < size; e += 2) {
    if (random() % 2 == 0) {
      above[e].insert_range(0, e);
    } else {
      for (Element lower = 0; lower < e; ++lower) above[lower].insert(e);
    }
  }
  return relabelled(random, Poset::from_order(std::move(above)));
}

}  // namespace pg::testing
