#include "report/tables/report.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "report/tables/b_files.hpp"
#include "report/tables/latex_table.hpp"
#include "report/tables/page.hpp"
#include "report/tables/plots.hpp"
#include "report/tables/tables.hpp"

namespace pg {

std::vector<ReportFile> report_files(const ReportSubject& subject, const ReportOptions& options) {
  const CensusSummary& summary = subject.summary;
  if (std::ranges::none_of(summary.sizes,
                           [&](const auto& size) { return options.shown.has_size(size.first); })) {
    throw InputError(fmt::format("{} has no size from {} to {}", subject.table_name,
                                 options.shown.least_size, options.shown.most_size));
  }
  const std::vector<UnseenSet> unseen = unseen_sets(subject);
  const std::optional<std::string> caveat = subject.caveat();
  std::vector<ReportFile> files = report_csv_files(summary, unseen);
  for (const SetTable& whole : set_tables(summary)) {
    const SetTable table = whole.only(options.shown);
    files.push_back({"tables/" + table.name + ".csv", set_table_csv(table, summary)});
    files.push_back(
        {"latex/" + table.name + ".tex", latex_table(table, subject, options.largest_latex_value)});
  }
  // Counts from a sample are no terms of a sequence.
  if (subject.complete) {
    for (ReportFile& file : report_b_files(summary)) {
      if (caveat) file.text.insert(file.text.find('\n') + 1, "# " + *caveat + '\n');
      files.push_back(std::move(file));
    }
  }
  PagePlots svg_plots;
  for (const auto& [name, plot] : report_plots(subject, options.shown)) {
    svg_plots[name] = plot_file(plot, PlotType::svg);
    files.push_back({"plots/" + name + ".svg", svg_plots[name]});
    if (options.pdf_plots)
      files.push_back({"plots/" + name + ".pdf", plot_file(plot, PlotType::pdf)});
  }
  files.push_back({"index.html", report_page(subject, options.shown, unseen, svg_plots)});
  return files;
}

}  // namespace pg
