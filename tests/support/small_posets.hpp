// Plain twins and samples for tests of the generators and the census.
#pragma once

#include <algorithm>
#include <numeric>
#include <random>

#include "enumerate/ideal_list.hpp"
#include "enumerate/work_units.hpp"

namespace pg::testing {

// The least labelling by its definition: the first of all natural labellings. Takes n! steps.
inline SmallPoset least_labelling(const SmallPoset& poset) {
  std::vector<int> label(poset.size);
  std::iota(label.begin(), label.end(), 0);
  SmallPoset least = poset;
  do {
    SmallPoset image = {poset.size};
    bool natural = true;
    for (int e = 0; e < poset.size && natural; ++e) {
      for (const int lower : members(poset.below[e])) image.below[label[e]] |= bit(label[lower]);
      natural = image.below[label[e]] < bit(label[e]);
    }
    if (natural && precedes(image, least)) least = image;
  } while (std::next_permutation(label.begin(), label.end()));
  return least;
}

inline SmallPoset small_chain(int size) {
  SmallPoset chain;
  while (chain.size < size) chain = chain.with(chain.elements());
  return chain;
}

// A random node of the orderly tree. A high `breadth` favours small rows, and so wide posets with
// many ties and automorphisms.
inline SmallPoset random_node(std::mt19937& random, int size, double breadth) {
  OrderlyTree tree;
  while (tree.poset().size < size) {
    const double share = std::pow(std::uniform_real_distribution()(random), breadth);
    tree.descend(tree.children()[static_cast<std::size_t>(share * tree.children().size())]);
  }
  return tree.poset();
}

inline std::vector<WorkUnit> all_units(UnitSource source) {
  std::vector<WorkUnit> units;
  while (const std::optional<WorkUnit> unit = source.next()) units.push_back(*unit);
  return units;
}

}  // namespace pg::testing
