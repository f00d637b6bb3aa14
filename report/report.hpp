// A census table as CSV files, b-files, plots and one HTML page. docs/report.md describes each.
#pragma once

#include <string>
#include <vector>

#include "report/summary.hpp"

namespace pg {

// The "small" sets, each drawn or listed as unseen, have no larger value.
inline constexpr Nimber largest_small_value = 6;
// The sets with a curve and b-files of their own have no larger value.
inline constexpr Nimber largest_plotted_value = 3;

struct ReportSubject {
  std::string table_name;
  CensusSummary summary;  // of at least one row
  bool complete = false;  // a census that has passed check_table

  std::size_t largest_size() const { return summary.sizes.rbegin()->first; }
};

struct ReportFile {
  std::string name;  // relative to the report's folder
  std::string text;
};

// The page comes last. Runs gnuplot, and throws ResourceError if that fails.
std::vector<ReportFile> report_files(const ReportSubject& subject);

}  // namespace pg
