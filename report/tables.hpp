// The report's CSV files.
#pragma once

#include "report/report.hpp"

namespace pg {

std::vector<ReportFile> report_csv_files(const CensusSummary& summary);

}  // namespace pg
