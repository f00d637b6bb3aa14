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

SieveSizes sieve_sizes_for(const DownsetIndex& index, const Budget& budget);

// Throws Shortage if not even the list of tasks would fit, however the chains are cut.
void check_room_for_sieve(const DownsetIndex& index, const Budget& budget);

// Whether the sieve throws Shortage as soon as the share of lost positions so far shows
// that they will be far too many.
enum class Forecast : bool { none, stops };

// The open moves that leave a lost position, ascending. Throws OverBudget.
std::vector<Element> search_sieve(const PrimeGame& game, const DownsetIndex& index,
                                  SieveSizes sizes, Forecast forecast, Budget& budget);

}  // namespace pg
