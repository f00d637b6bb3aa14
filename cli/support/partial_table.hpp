// Keeps the table of a stopped run, in a file that nobody takes for the whole.
#pragma once

#include <optional>
#include <string>

#include "census/table.hpp"

namespace pg::cli {

// Writes a new file, OUTPUT.partial or else census.partial, and returns its name. `extent` says on
// its first line what it counts. Throws ResourceError if no folder takes it.
std::string save_partial_table(const CensusTable& table, const std::string& extent,
                               const std::optional<std::string>& output_path);

}  // namespace pg::cli
