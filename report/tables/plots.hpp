// What the report plots.
#pragma once

#include <map>
#include <string>

#include "report/drawing/line_plot.hpp"
#include "report/tables/report.hpp"

namespace pg {

// By the names of their files.
std::map<std::string, LinePlot> report_plots(const ReportSubject& subject, const Shown& shown = {});

}  // namespace pg
