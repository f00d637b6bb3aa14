#include "cli/support/census_input.hpp"

#include <fmt/format.h>

#include <chrono>
#include <filesystem>
#include <system_error>
#include <thread>

#include "census/given_posets.hpp"
#include "census/store/table_writer.hpp"
#include "cli/support/console.hpp"
#include "cli/support/output.hpp"
#include "cli/support/partial_table.hpp"
#include "cli/support/progress.hpp"
#include "cli/support/stop_signals.hpp"
#include "engine/base/silent_input.hpp"

namespace pg::cli {
namespace {

struct InputTally {
  Tally tally;
  std::string source;
  std::size_t last_line = 0;  // of the last poset in the tally
};

// Ctrl-C or a scheduler ends a pipe's writer too, and may reach it first. The pipe then seems to
// end, perhaps inside a line, just before the signal comes.
bool ended_by_stop(const std::string& file, const RunControl& control) {
  constexpr std::chrono::milliseconds signal_lag{20};
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(file == "-" ? "/dev/stdin" : file, ignored)) {
    std::this_thread::sleep_for(signal_lag);
  }
  return control.stop_requested();
}

// Returns whether the tally is of the whole input.
bool tally_unless_stopped(InputTally& done, const PosetOptions& posets, const CensusTable& table,
                          const SolveOptions& options, const RunControl& control) {
  const StopSignals signals(StopSignals::Waits::fail);
  try {
    const OnSilentInput before_first_poset([&] { control.throw_if_stopped(); });
    PosetInput input(posets);
    done.source = input.source();
    const RecordParser parse = [&](const PosetRecord& record) {
      return input.parse(record).poset.order;
    };
    solve_records({[&] { return input.next_record(); },
                   tally_work(done.tally, table.by, table.where, parse, &done.last_line)},
                  options, done.source, control);
  } catch (const std::exception&) {
    if (!ended_by_stop(*posets.file, control)) throw;
    return false;
  }
  return !ended_by_stop(*posets.file, control);
}

}  // namespace

void CensusInputOptions::declare(Command command) {
  command.text("--input", "FILE", posets.file,
               "Tally the posets in FILE, in place of N; the options below are for this");
  posets.declare_reading(command);
  solver.declare(command);
}

bool CensusInputOptions::has_details() const {
  return posets.format || posets.header_lines || posets.first_index || posets.dual ||
         solver.memory || solver.strategy;
}

int tally_input(const CensusInputOptions& options, CensusTable table,
                const std::optional<std::string>& output_path, const RunControl& control) {
  SolverFlags solver = options.solver;
  solver.misere = table.play == Play::misere;
  const SolveOptions solve_options = solver.options();
  Output output(output_path);
  InputTally done;
  const bool whole = tally_unless_stopped(done, options.posets, table, solve_options, control);
  const std::uint64_t posets = done.tally.posets();
  table.rows = done.tally.take_rows();
  if (!whole) {
    const std::string stopped = fmt::format("stopped by {}", StopSignals::signal_name());
    if (posets == 0) {
      say(stopped + " before any poset was tallied");
    } else {
      const std::string extent =
          fmt::format("{} after {} poset{}, up to line {}", stopped, with_commas(posets),
                      posets == 1 ? "" : "s", done.last_line);
      say(fmt::format("{} of {}; their table is in {}, and the rest starts at line {}", extent,
                      done.source, save_partial_table(table, extent, output_path),
                      done.last_line + 1));
    }
    return StopSignals::exit_status();
  }
  write_csv(table, [&](std::string_view line) { output.write(line); });
  output.commit();
  if (!progress_is_silenced()) {
    say(fmt::format("posets tallied from {}: {}", done.source, with_commas(posets)));
  }
  return 0;
}

}  // namespace pg::cli
