// posetgame report: checks a census table, and writes its statistics into a folder.
#include "report/tables/report.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <memory>

#include "census/run/table_check.hpp"
#include "census/store/table_reader.hpp"
#include "cli/commands/commands.hpp"
#include "cli/support/console.hpp"
#include "cli/support/input_files.hpp"
#include "cli/support/progress.hpp"
#include "engine/base/atomic_file.hpp"
#include "report/drawing/gnuplot.hpp"

namespace pg::cli {
namespace {

struct ReportArguments {
  std::optional<std::string> table;
  std::optional<std::string> folder;
  std::optional<std::int64_t> latex_up_to;
  bool partial = false;
};

ReportSubject checked_subject(const ReportArguments& arguments, const RunControl& control) {
  TextInput input = TextInput::open(*arguments.table);
  const std::string source = input.name();
  const CensusTable table = read_census_table(std::move(input));
  std::vector<std::uint64_t> totals;
  if (!arguments.partial) totals = expected_totals(table, control);
  const Coverage coverage =
      arguments.partial ? Coverage::some_posets : apparent_coverage(table, totals);
  const bool complete = coverage == Coverage::all_posets;
  ReportSubject subject{std::filesystem::path(source).filename(), summarise(table, complete),
                        complete, count_checks(table)};
  if (complete) subject.known_totals = totals.size();
  try {
    check_table(table, coverage, totals, control);
  } catch (const IncompleteCensus& error) {
    throw CheckError(
        fmt::format("{}: {}; if it is not meant to be a complete census, give --partial", source,
                    error.what()));
  } catch (const CheckError& error) {
    throw CheckError(fmt::format("{}: {}", source, error.what()));
  }
  return subject;
}

void write_report_files(const std::vector<ReportFile>& files, const ReportArguments& arguments) {
  const std::filesystem::path folder = *arguments.folder;
  std::error_code error;
  for (const ReportFile& file : files) {
    refuse_to_replace(folder / file.name);
  }
  for (const ReportFile& file : files) {
    const std::filesystem::path path = folder / file.name;
    std::filesystem::create_directories(path.parent_path(), error);
    if (error) {
      throw ResourceError(fmt::format("{}: cannot make the folder: {}", path.parent_path().string(),
                                      error.message()));
    }
    AtomicFile output(path);
    output.write(file.text);
    output.commit();
  }
}

std::string_view checks_passed(const ReportSubject& subject) {
  if (!subject.complete) return "";
  if (subject.summary.is_of_all_posets_in_normal_play()) return "the table passed every check; ";
  return subject.checks.totals.posets
             ? "the table passed the checks that hold for it; "
             : "the table passed the checks that hold for it, without published totals; ";
}

int run_report(const ReportArguments& arguments, const RunControl& control) {
  if (!arguments.table) throw InputError("report needs a TABLE that census or merge wrote");
  if (!arguments.folder || arguments.folder->empty() || *arguments.folder == "-") {
    throw InputError("report writes several files, and needs a folder for them: --output DIR");
  }
  require_writable_folder(*arguments.folder);
  const ReportSubject subject = checked_subject(arguments, control);
  const ReportOptions options = {gnuplot_writes_pdf(), arguments.latex_up_to};
  write_report_files(report_files(subject, options), arguments);
  if (!options.pdf_plots) say("this gnuplot has no terminal pdfcairo, so the plots are only SVG");
  if (!subject.complete && !arguments.partial) {
    say(subject.table_name +
        " is not a complete census: its counts go unchecked, and get no b-files");
  }
  if (const auto caveat = subject.caveat()) say(subject.table_name + ": " + *caveat);
  if (!progress_is_silenced()) {
    const CensusSummary& summary = subject.summary;
    if (!summary.is_of_all_posets_in_normal_play()) {
      say(fmt::format("{} has {}, in {} play", subject.table_name,
                      summary.where.has_conditions() ? "the class " + summary.where.text()
                                                     : "no condition on its posets",
                      name_of(summary.play)));
    }
    say(fmt::format("{}wrote {}", checks_passed(subject),
                    (std::filesystem::path(*arguments.folder) / "index.html").string()));
  }
  return 0;
}

}  // namespace

void add_report_command(Command program) {
  const auto arguments = std::make_shared<ReportArguments>();
  Command command = program.add_command(
      "report", "Check a census table, and turn it into statistics, LaTeX, plots and an HTML page",
      "posetgame report census.csv --output report\n"
      "posetgame census 9 --by height | posetgame report - --output report");
  command.input("TABLE", arguments->table, "A table from census or merge, or - for stdin");
  command.text("--output,-o", "DIR", arguments->folder,
               "The folder to write into; made if missing");
  command.flag("--partial", arguments->partial,
               "The table is not a complete census: do not check its counts");
  command.integer("--latex-up-to", "V", arguments->latex_up_to, 0, max_elements,
                  "In LaTeX, list only the sets with values up to V (default: every set)");
  command.action(
      [arguments](const RunControl& control) { return run_report(*arguments, control); });
}

}  // namespace pg::cli
