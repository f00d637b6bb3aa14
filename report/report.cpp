#include "report/report.hpp"

#include "report/b_files.hpp"
#include "report/page.hpp"
#include "report/plots.hpp"
#include "report/tables.hpp"

namespace pg {

std::vector<ReportFile> report_files(const ReportSubject& subject) {
  std::vector<ReportFile> files = report_csv_files(subject.summary);
  // Counts from a sample are no terms of a sequence.
  if (subject.complete) {
    for (ReportFile& file : report_b_files(subject.summary)) files.push_back(std::move(file));
  }
  const ReportPlots plots = report_plots(subject.summary);
  for (const auto& [name, svg] : plots) files.push_back({"plots/" + name + ".svg", svg});
  files.push_back({"index.html", report_page(subject, plots)});
  return files;
}

}  // namespace pg
