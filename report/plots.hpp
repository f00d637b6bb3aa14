// What the report plots.
#pragma once

#include <map>
#include <string>

#include "report/summary.hpp"

namespace pg {

using ReportPlots = std::map<std::string, std::string>;  // SVG by name

ReportPlots report_plots(const CensusSummary& summary);

}  // namespace pg
