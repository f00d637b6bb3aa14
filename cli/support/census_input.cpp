#include "cli/support/census_input.hpp"

#include <fmt/format.h>

#include "census/given_posets.hpp"
#include "census/store/table_writer.hpp"
#include "cli/support/console.hpp"
#include "cli/support/output.hpp"
#include "cli/support/progress.hpp"

namespace pg::cli {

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

int tally_input(const CensusInputOptions& options, const std::vector<Property>& by,
                const std::optional<std::string>& output_path, const RunControl& control) {
  const SolveOptions solve_options = options.solver.options();
  Output output(output_path);
  PosetInput input(options.posets);
  Tally tally;
  const RecordParser parse = [&](const PosetRecord& record) {
    return input.parse(record).poset.order;
  };
  solve_records({[&] { return input.next_record(); }, tally_work(tally, by, parse)}, solve_options,
                input.source(), control);
  const std::uint64_t posets = tally.posets();
  write_csv({by, false, tally.take_rows()}, [&](std::string_view line) { output.write(line); });
  output.commit();
  if (!progress_is_silenced()) {
    say(fmt::format("posets tallied from {}: {}", input.source(), with_commas(posets)));
  }
  return 0;
}

}  // namespace pg::cli
