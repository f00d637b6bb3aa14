// Puts a report's files into a folder, in place of an earlier report's.
#pragma once

#include <filesystem>
#include <vector>

#include "report/tables/report.hpp"

namespace pg {

// Removes each other file that an earlier report wrote there, unless it has been changed since.
// Throws ResourceError.
void write_report_folder(const std::filesystem::path& folder, const std::vector<ReportFile>& files);

}  // namespace pg
