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

}  // namespace pg
