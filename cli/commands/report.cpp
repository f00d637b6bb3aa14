// posetgame report: checks a census table, and writes its statistics into a folder.
#include "report/tables/report.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <memory>
#include <tuple>

#include "census/store/table_reader.hpp"
#include "cli/commands/commands.hpp"
#include "cli/support/console.hpp"
#include "cli/support/input_files.hpp"
#include "cli/support/progress.hpp"
#include "engine/base/atomic_file.hpp"
#include "formats/option_set.hpp"
#include "formats/whole_number.hpp"
#include "report/drawing/gnuplot.hpp"
#include "report/tables/report_folder.hpp"

namespace pg::cli {
namespace {

struct ReportArguments {
  std::optional<std::string> table;
  std::optional<std::string> folder;
  std::optional<std::int64_t> latex_up_to;
  std::vector<std::string> sets;
  std::optional<std::string> sizes;
  bool partial = false;
};

// "{0 2},{0 4}": each set ends with its bracket.
void add_sets(std::string_view text, std::set<NimberSet>& sets) {
  do {
    const std::size_t end = std::min(text.find_first_of("}]"), text.size() - 1) + 1;
    sets.insert(parse_option_set("--sets", text.substr(0, end)));
    text.remove_prefix(std::min(text.find_first_not_of(",; ", end), text.size()));
  } while (!text.empty());
}

Shown shown_by(const ReportArguments& arguments) {
  constexpr std::size_t most_sets = 20;  // four panels of a plot
  Shown shown;
  for (const std::string& text : arguments.sets) add_sets(text, shown.sets);
  if (shown.sets.size() > most_sets) {
    throw InputError(fmt::format("--sets: {} sets; a plot holds {}", shown.sets.size(), most_sets));
  }
  if (!arguments.sizes) return shown;
  std::tie(shown.least_size, shown.most_size) =
      parse_integer_range("--sizes", *arguments.sizes, 0, max_elements);
  return shown;
}

ReportSubject read_subject(const ReportArguments& arguments, const RunControl& control) {
  TextInput input = TextInput::open(*arguments.table);
  const std::string source = input.name();
  const CensusTable table = read_census_table(std::move(input));
  try {
    return checked_subject(table, std::filesystem::path(source).filename(),
                           arguments.partial ? std::optional(Coverage::some_posets) : std::nullopt,
                           control);
  } catch (const IncompleteCensus& error) {
    throw CheckError(
        fmt::format("{}: {}; if it is not meant to be a complete census, give --partial", source,
                    error.what()));
  } catch (const CheckError& error) {
    throw CheckError(fmt::format("{}: {}", source, error.what()));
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
  const std::filesystem::path folder = *arguments.folder;
  const ReportOptions options = {gnuplot_writes_pdf(), arguments.latex_up_to, shown_by(arguments)};
  require_writable_folder(folder);
  const ReportSubject subject = read_subject(arguments, control);
  const std::vector<ReportFile> files = report_files(subject, options);
  for (const ReportFile& file : files) refuse_to_replace(folder / file.name);
  write_report_folder(folder, files);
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
    say(fmt::format("{}wrote {}", checks_passed(subject), (folder / "index.html").string()));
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
  command.texts("--sets", "SET,...", arguments->sets,
                "Show only these sets in the tables of sets and their plots: '{0 2},{0 4}'");
  command.text("--sizes", "A..B", arguments->sizes,
               "Show only these sizes in those tables and in the plots");
  command.integer("--latex-up-to", "V", arguments->latex_up_to, 0, max_elements,
                  "In LaTeX, list only the sets with values up to V (default: every set)");
  command.action(
      [arguments](const RunControl& control) { return run_report(*arguments, control); });
}

}  // namespace pg::cli
