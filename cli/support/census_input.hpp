// posetgame census --input: the table of the posets in a file or a pipe.
#pragma once

#include "census/table.hpp"
#include "cli/support/poset_input.hpp"
#include "cli/support/solving.hpp"

namespace pg::cli {

struct CensusInputOptions {
  PosetOptions posets;
  SolverFlags solver;

  void declare(Command command);
  // Whether any of these options is given, other than --input itself.
  bool has_details() const;
};

// `table` says what to tally, and has no rows yet. Returns the exit status. If the run ends
// early, the posets tallied so far go to a partial table.
int tally_input(const CensusInputOptions& options, CensusTable table,
                const std::optional<std::string>& output_path, const RunControl& control);

}  // namespace pg::cli
