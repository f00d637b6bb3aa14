// A census table as CSV files, LaTeX tables, b-files, plots and one HTML page. docs/report.md
// describes each.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "census/run/table_check.hpp"
#include "report/tables/summary.hpp"

namespace pg {

// The "small" sets, each drawn or listed as unseen, have no larger value.
inline constexpr Nimber largest_small_value = 6;
// The sets with a curve and b-files of their own have no larger value.
inline constexpr Nimber largest_plotted_value = 3;

struct ReportSubject {
  std::string table_name;
  CensusSummary summary;         // of at least one row
  bool complete = false;         // a census that has passed check_table
  CountChecks checks{};          // those that it passed, if so
  std::size_t known_totals = 0;  // the sizes, from 0, whose totals it was held to

  std::size_t largest_size() const { return summary.sizes.rbegin()->first; }
  // A sentence, if a table that passes for complete has sizes without a known total.
  std::optional<std::string> caveat() const;
};

struct ReportOptions {
  bool pdf_plots = true;
  std::optional<Nimber> largest_latex_value{};  // sets with a larger one share a row
};

struct ReportFile {
  std::string name;  // relative to the report's folder
  std::string text;
};

// The page comes last. Runs gnuplot, and throws ResourceError if that fails, or CheckError as
// unseen_sets does.
std::vector<ReportFile> report_files(const ReportSubject& subject, const ReportOptions& options);

}  // namespace pg
