// The modular decomposition of a poset: the tree that describes all its order compressing maps.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "engine/poset/poset.hpp"

namespace pg {

// What is left of a factor when each of its children is shrunk to a point.
enum class FactorKind : std::uint8_t {
  element,   // no children
  series,    // a chain: the factor is the ordinal sum of its children
  parallel,  // an antichain: their disjoint sum
  prime,     // a poset with only trivial factorisations
};

std::string_view name_of(FactorKind kind);

// A strong module: one that no other module overlaps.
struct Factor {
  FactorKind kind = FactorKind::element;
  // Its elements are a stretch of Decomposition::elements.
  std::uint32_t first = 0;
  std::uint32_t size = 0;
  // Indices of factors: from the bottom up in a series, otherwise by their least elements.
  std::vector<std::uint32_t> children;
};

// The tree can be as deep as the poset is large, so walk it with loops and not by recursion.
struct Decomposition {
  // In depth-first order: the whole poset, then each child followed by its descendants.
  // The empty poset has no factors.
  std::vector<Factor> factors;
  std::vector<Element> elements;

  std::span<const Element> elements_of(const Factor& factor) const {
    return std::span(elements).subspan(factor.first, factor.size);
  }
};

// Takes time quadratic in the size.
Decomposition decompose(const Poset& poset);

// The order among a factor's children: element i stands for children[i].
Poset quotient(const Poset& poset, const Decomposition& tree, const Factor& factor);

}  // namespace pg
