// A census table as CSV files, LaTeX tables, b-files, plots and one HTML page. docs/census.md
// describes each.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "report/tables/set_table.hpp"
#include "report/tables/subject.hpp"

namespace pg {

struct ReportOptions {
  bool pdf_plots = true;
  std::optional<Nimber> largest_latex_value{};  // sets with a larger one share a row
  Shown shown{};
};

struct ReportFile {
  std::string name;  // relative to the report's folder
  std::string text;
};

// The page comes last. Runs gnuplot, and throws ResourceError if that fails, or CheckError as
// unseen_sets does.
std::vector<ReportFile> report_files(const ReportSubject& subject, const ReportOptions& options);

}  // namespace pg
