#include "cli/support/census_input.hpp"

#include <fmt/format.h>

#include "census/input_tally.hpp"
#include "census/store/table_writer.hpp"
#include "cli/support/console.hpp"
#include "cli/support/progress.hpp"
#include "engine/poset/graph_properties.hpp"
#include "engine/solve/solver.hpp"

namespace pg::cli {

void CensusInputOptions::declare(Command command) {
  command.text("--input", "FILE", posets.file,
               "Tally the posets in FILE, in place of N; the options below are for this");
  posets.declare_reading(command);
  solver.declare(command);
}

bool CensusInputOptions::has_details() const {
  return posets.format || posets.header_lines || posets.dual || solver.memory || solver.strategy;
}

void tally_input(const CensusInputOptions& options, Output& output, const RunControl& control) {
  const SolveOptions solve_options = options.solver.options();
  PosetInput input(options.posets);
  InputTally tally;
  std::uint64_t posets = 0;
  // A waiting result holds its text and not its poset, which can be a million times larger.
  const auto work = [&](const PosetRecord& record, const SolveOptions& share,
                        const RunControl& each) -> Delivery {
    const Poset poset = input.parse(record).poset.order;
    return [&, record, size = poset.size(), set = solve(poset, share, each).option_set(),
            connected = is_connected(poset)] {
      tally.add(size, set, connected, [&] { return input.parse(record).poset.order; });
      ++posets;
    };
  };
  solve_records({[&] { return input.next_record(); }, work}, solve_options, input.source(),
                control);
  output.write(to_csv(tally.take_table()));
  output.commit();
  if (!progress_is_silenced()) {
    say(fmt::format("posets tallied from {}: {}", input.source(), with_commas(posets)));
  }
}

}  // namespace pg::cli
