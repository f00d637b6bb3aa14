// A table of option sets as LaTeX that needs only booktabs.
#pragma once

#include <optional>
#include <string>

#include "report/tables/set_table.hpp"

namespace pg {

// Floats that each fit a page of the standard classes. Sets with a value above `largest_value`
// share one row. The caption of a table that is not `complete` says so.
std::string latex_table(SetTable table, Play play, bool complete,
                        std::optional<Nimber> largest_value = {});

}  // namespace pg
