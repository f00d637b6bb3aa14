// The report's CSV files.
#pragma once

#include "formats/report/report.hpp"

namespace posetgame {

std::vector<ReportFile> report_csv_files(const CensusSummary& summary);

}  // namespace posetgame
