// The report as one HTML page that needs no other file, no script and no network.
#pragma once

#include "report/plots.hpp"
#include "report/report.hpp"

namespace pg {

std::string report_page(const ReportSubject& subject, const ReportPlots& plots);

}  // namespace pg
