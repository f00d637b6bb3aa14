// The automorphisms of a game that exchange two atoms (minimal elements) and fix the other atoms.
#pragma once

#include <vector>

#include "engine/search/prime_game.hpp"

namespace pg {

// Atoms of which any two can be exchanged.
struct AtomClass {
  // The image of each element under an automorphism that exchanges atoms[i] and atoms[j].
  std::vector<Element> swap(std::size_t i, std::size_t j) const;

  std::vector<Element> atoms;
  std::vector<std::vector<Element>> swaps_with_first;  // for each atom; the identity for the first
};

// The classes of two or more atoms. A swap that is returned is always an automorphism, barred moves
// included; one may be missed where elements have the same lower covers.
std::vector<AtomClass> exchangeable_atoms(const PrimeGame& game);

}  // namespace pg
