// The report's CSV files.
#pragma once

#include "report/tables/report.hpp"
#include "report/tables/set_table.hpp"
#include "report/tables/unseen_sets.hpp"

namespace pg {

std::vector<ReportFile> report_csv_files(const CensusSummary& summary,
                                         const std::vector<UnseenSet>& unseen);
std::string set_table_csv(const SetTable& table, const CensusSummary& summary);

}  // namespace pg
