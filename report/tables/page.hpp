// The report as one HTML page that needs no other file, no script and no network.
#pragma once

#include <map>

#include "report/tables/unseen_sets.hpp"

namespace pg {

using PagePlots = std::map<std::string, std::string>;  // SVG by name

std::string report_page(const ReportSubject& subject, const Shown& shown,
                        const std::vector<UnseenSet>& unseen, const PagePlots& plots);

}  // namespace pg
