// posetgame report: checks a census table, and writes its statistics into a folder.
#include "formats/report/report.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <memory>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "formats/atomic_file.hpp"
#include "formats/table/reader.hpp"
#include "theory/statistics/table_check.hpp"

namespace posetgame::cli {
namespace {

struct ReportArguments {
  std::optional<std::string> table;
  std::optional<std::string> folder;
  bool partial = false;
};

ReportSubject checked_subject(const ReportArguments& arguments) {
  TextInput input = TextInput::open(*arguments.table);
  const std::string source = input.name();
  const CensusTable table = read_census_table(std::move(input));
  ReportSubject subject{std::filesystem::path(source).filename(), summarise(table)};
  subject.complete = !arguments.partial && is_meant_as_complete(subject.summary);
  std::string_view advice;
  try {
    check_examples(table);
    advice = "; if it is not meant to be a complete census, give --partial";
    if (subject.complete) check_complete_census(subject.summary);
  } catch (const CheckError& error) {
    throw CheckError(fmt::format("{}: {}{}", source, error.what(), advice));
  }
  return subject;
}

void write_report_files(const std::vector<ReportFile>& files, const ReportArguments& arguments) {
  const std::filesystem::path folder = *arguments.folder;
  std::error_code error;
  for (const ReportFile& file : files) {
    if (!std::filesystem::equivalent(folder / file.name, *arguments.table, error)) continue;
    throw InputError(fmt::format("{}: the report would replace it; give another --output folder",
                                 *arguments.table));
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

int run_report(const ReportArguments& arguments) {
  if (!arguments.table) throw InputError("report needs a TABLE that census or merge wrote");
  if (!arguments.folder || arguments.folder->empty() || *arguments.folder == "-") {
    throw InputError("report writes several files, and needs a folder for them: --output DIR");
  }
  const ReportSubject subject = checked_subject(arguments);
  write_report_files(report_files(subject), arguments);
  if (!subject.complete && !arguments.partial) {
    say(subject.table_name +
        " is not a complete census: its counts go unchecked, and get no b-files");
  }
  if (!progress_is_silenced()) {
    say(fmt::format("{}wrote {}", subject.complete ? "the table passed every check; " : "",
                    (std::filesystem::path(*arguments.folder) / "index.html").string()));
  }
  return 0;
}

}  // namespace

void add_report_command(Command program) {
  const auto arguments = std::make_shared<ReportArguments>();
  Command command = program.add_command(
      "report", "Check a census table, and turn it into statistics, plots and an HTML page",
      "posetgame report census.csv --output report\n"
      "posetgame census 9 --by height | posetgame report - --output report");
  command.text("TABLE", "", arguments->table, "A table from census or merge, or - for stdin");
  command.text("--output,-o", "DIR", arguments->folder,
               "The folder to write into; made if missing");
  command.flag("--partial", arguments->partial,
               "The table is not a complete census: do not check its counts");
  command.action([arguments] { return run_report(*arguments); });
}

}  // namespace posetgame::cli
