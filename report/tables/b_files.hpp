// The report's sequences as OEIS b-files: a comment, then "n a(n)" on each line.
#pragma once

#include "report/tables/report.hpp"

namespace pg {

// For a complete census.
std::vector<ReportFile> report_b_files(const CensusSummary& summary);

}  // namespace pg
