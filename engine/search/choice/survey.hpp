// What can be told, before a search, about the positions that components and symmetry would leave
// it to solve. It guides the choice of a search, and never affects a value.
#pragma once

#include "engine/search/downset_index.hpp"

namespace pg {

// Very many count as infinitely many, and those of a poset too large for nauty as one.
double count_symmetries(const PrimeGame& game, Budget& budget);

// Among a sample of the down-sets.
double share_connected(const PrimeGame& game, const DownsetIndex& index);

// False if a sample shows that a search up to isomorphism would solve more positions than `few`, or
// if not even a canonical form fits.
bool may_have_few_classes(const PrimeGame& game, const DownsetIndex& index, double few,
                          Budget& budget);

// A proven lower bound on the connected down-sets up to isomorphism, or 1 if it would not exceed
// `enough`.
double least_connected_classes(const PrimeGame& game, double enough, Budget& budget);

}  // namespace pg
