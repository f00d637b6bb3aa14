// posetgame census --input: the table of the posets in a file or a pipe.
#pragma once

#include "cli/support/output.hpp"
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

void tally_input(const CensusInputOptions& options, Output& output, const RunControl& control);

}  // namespace pg::cli
