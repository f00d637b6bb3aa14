// Writes a census table as CSV. No cell needs quotes.
#pragma once

#include <functional>
#include <string_view>

#include "census/table.hpp"

namespace pg {

// Gives `write` a line at a time.
void write_csv(const CensusTable& table, const std::function<void(std::string_view)>& write);

}  // namespace pg
