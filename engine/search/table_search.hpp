// Solves every down-set, in a table of one or two bytes each.
#pragma once

#include "engine/search/downset_index.hpp"

namespace pg {

// No value exceeds the number of elements, but for the empty position's 1 in misère play.
constexpr std::size_t table_entry_bytes(std::size_t elements) { return elements < 256 ? 1 : 2; }

// Throws OverBudget.
SearchResult search_table(const PrimeGame& game, const DownsetIndex& index, Budget& budget);

}  // namespace pg
