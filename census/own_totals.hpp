// The totals that a table carries where none are published, so that damage to it is found.
#pragma once

#include <string>

#include "census/table.hpp"

namespace pg {

// Whether published totals hold every column of counts, at every size up to `largest`.
bool has_published_totals(const CensusTable& table, std::size_t largest);

// "largest=11 rows=… posets=… connected=… labelled=… checksum=…", for a census up to `largest`.
// The order of the rows and of the columns does not matter. docs/census.md defines it.
std::string own_totals(const CensusTable& table, std::size_t largest);

// How the rows differ from the totals that the table carries; empty if they do not.
std::string fault_in_own_totals(const CensusTable& table);

}  // namespace pg
