// Writes a census table as CSV. No cell needs quotes.
#pragma once

#include <string>

#include "census/table.hpp"

namespace pg {

std::string to_csv(const CensusTable& table);

}  // namespace pg
