// A table of option sets as LaTeX that needs only booktabs.
#pragma once

#include <optional>
#include <string>

#include "report/tables/set_table.hpp"
#include "report/tables/subject.hpp"

namespace pg {

// Floats that each fit a page of the standard classes. Sets with a value above `largest_value`
// share one row. The caption says if the subject is partial, or not fully checked.
std::string latex_table(SetTable table, const ReportSubject& subject,
                        std::optional<Nimber> largest_value = {});

}  // namespace pg
