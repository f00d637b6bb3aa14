// Writes a census table as CSV. No cell needs quotes.
#pragma once

#include <functional>
#include <string_view>

#include "census/table.hpp"

namespace pg {

// The last columns, in which every row says so if it is not from the full census. Each starts with
// its comma.
struct ScopeColumns {
  std::string headings;
  std::string cells;
};

ScopeColumns scope_columns(const PosetClass& where, Play play);

// Gives `write` a line at a time.
void write_csv(const CensusTable& table, const std::function<void(std::string_view)>& write);

// A tally that ended early, with `extent` on its first line. The counts change their names, so
// whatever reads a census table fails on this one.
std::string partial_csv(const CensusTable& table, std::string_view extent);

}  // namespace pg
