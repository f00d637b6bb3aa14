// Finds the lost positions among all down-sets, and keeps only those.
#pragma once

#include <vector>

#include "engine/search/downset_index.hpp"

namespace pg {

// The most down-sets in one cached block, and in one task. Neither changes the answer.
struct SieveSizes {
  std::uint64_t block;
  std::uint64_t task;
};

SieveSizes sieve_sizes_for(const DownsetIndex& index);

// The open moves that leave a lost position, ascending. Throws OverBudget.
std::vector<Element> search_sieve(const PrimeGame& game, const DownsetIndex& index,
                                  SieveSizes sizes, Budget& budget);

}  // namespace pg
