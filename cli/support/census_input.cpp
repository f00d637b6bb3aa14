#include "cli/support/census_input.hpp"

#include <fmt/format.h>

#include "census/given_posets.hpp"
#include "census/store/table_writer.hpp"
#include "cli/support/console.hpp"
#include "cli/support/input_files.hpp"
#include "cli/support/output.hpp"
#include "cli/support/progress.hpp"
#include "cli/support/stop_signals.hpp"
#include "engine/base/silent_input.hpp"

namespace pg::cli {
namespace {

struct InputTally {
  CensusTable table;  // takes the tally's rows at the end
  Tally tally{};
  std::string source{};
  std::size_t last_line = 0;  // of the last poset in the tally
};

void tally_all(InputTally& done, const PosetOptions& posets, const SolveOptions& options,
               const RunControl& control) {
  const OnSilentInput before_first_poset([&] { control.throw_if_stopped(); });
  PosetInput input(posets);
  done.source = input.source();
  const RecordParser parse = {
      [&](const PosetRecord& record) { return input.parse(record).poset.order; },
      [&](const PosetRecord& record) { return input.parse_small(record); }};
  solve_records(
      {[&] { return input.next_record(); }, tally_work(done.tally, done.table.by, done.table.where,
                                                       done.table.play, parse, &done.last_line)},
      options, done.source, control);
  if (pipe_ended_by_stop()) throw Stopped();
}

void keep_partial_tally(InputTally& done, const Output& output) {
  if (done.table.rows.empty()) done.table.rows = done.tally.take_rows();
  std::uint64_t posets = 0;
  for (const CensusRow& row : done.table.rows) posets += row.posets;
  const bool by_signal = StopSignals::requested();
  if (posets == 0) return add_to_last_words(by_signal ? " before any poset was tallied" : "");
  const std::string extent = fmt::format("after {} poset{}, up to line {}", with_commas(posets),
                                         posets == 1 ? "" : "s", done.last_line);
  add_to_last_words(
      fmt::format("{} {} of {}; ", by_signal ? "" : "; stopped", extent, done.source));
  try {
    add_to_last_words(
        fmt::format("their table is in {}, and the rest starts at line {}",
                    output.keep_instead(partial_csv(done.table, "stopped " + extent), "census"),
                    done.last_line + 1));
  } catch (const ResourceError& error) {
    add_to_last_words(fmt::format("their table could not be kept: {}", error.what()));
  }
}

}  // namespace

void CensusInputOptions::declare(Command command) {
  command.input("--input", posets.file,
                "Tally the posets in FILE, in place of N; the options below are for this");
  posets.declare_reading(command);
  solver.declare(command);
}

bool CensusInputOptions::has_details() const {
  return posets.format || posets.header_lines || posets.first_index || posets.encoding ||
         posets.dual || solver.memory || solver.strategy;
}

int tally_input(const CensusInputOptions& options, CensusTable table,
                const std::optional<std::string>& output_path, const RunControl& control) {
  SolverFlags solver = options.solver;
  solver.misere = table.play == Play::misere;
  const SolveOptions solve_options = solver.options();
  Output output(output_path);
  InputTally done = {std::move(table)};
  std::uint64_t posets = 0;
  std::optional<StopSignals> signals(StopSignals::Waits::fail);
  try {
    tally_all(done, options.posets, solve_options, control);
    posets = done.tally.posets();
    done.table.rows = done.tally.take_rows();
    signals.reset();
    write_csv(done.table, [&](std::string_view line) { output.write(line); });
    output.commit();
  } catch (const ClosedPipe&) {
    throw;
  } catch (const std::exception&) {
    pipe_ended_by_stop();  // then the stop is the cause, not the line that it cut
    keep_partial_tally(done, output);
    throw;
  }
  if (!progress_is_silenced()) {
    say(fmt::format("posets tallied from {}: {}", done.source, with_commas(posets)));
  }
  return 0;
}

}  // namespace pg::cli
