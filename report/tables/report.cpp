#include "report/tables/report.hpp"

#include "report/tables/b_files.hpp"
#include "report/tables/latex_table.hpp"
#include "report/tables/page.hpp"
#include "report/tables/plots.hpp"
#include "report/tables/tables.hpp"

namespace pg {

std::optional<std::string> ReportSubject::caveat() const {
  if (!complete || known_totals > largest_size()) return std::nullopt;
  return "From n = " + std::to_string(known_totals) +
         " on, nothing has checked that the table counts the whole class.";
}

std::vector<ReportFile> report_files(const ReportSubject& subject, const ReportOptions& options) {
  const CensusSummary& summary = subject.summary;
  const std::vector<UnseenSet> unseen = unseen_sets(subject);
  const std::optional<std::string> caveat = subject.caveat();
  std::vector<ReportFile> files = report_csv_files(summary, unseen);
  for (const SetTable& table : set_tables(summary)) {
    files.push_back({"tables/" + table.name + ".csv", set_table_csv(table, summary)});
    std::string latex =
        latex_table(table, summary.play, subject.complete, options.largest_latex_value);
    if (caveat) latex.insert(0, "% " + *caveat + '\n');
    files.push_back({"latex/" + table.name + ".tex", std::move(latex)});
  }
  // Counts from a sample are no terms of a sequence.
  if (subject.complete) {
    for (ReportFile& file : report_b_files(summary)) {
      if (caveat) file.text.insert(file.text.find('\n') + 1, "# " + *caveat + '\n');
      files.push_back(std::move(file));
    }
  }
  PagePlots svg_plots;
  for (const auto& [name, plot] : report_plots(subject)) {
    svg_plots[name] = plot_file(plot, PlotType::svg);
    files.push_back({"plots/" + name + ".svg", svg_plots[name]});
    if (options.pdf_plots)
      files.push_back({"plots/" + name + ".pdf", plot_file(plot, PlotType::pdf)});
  }
  files.push_back({"index.html", report_page(subject, unseen, svg_plots)});
  return files;
}

}  // namespace pg
