// The report as one HTML page that needs no other file, no script and no network.
#pragma once

#include "formats/report/plots.hpp"
#include "formats/report/report.hpp"

namespace posetgame {

std::string report_page(const ReportSubject& subject, const ReportPlots& plots);

}  // namespace posetgame
