// posetgame census --input: the table of the posets in a file or a pipe.
#pragma once

#include "cli/output.hpp"
#include "cli/poset_input.hpp"
#include "cli/solving.hpp"

namespace posetgame::cli {

struct CensusInputOptions {
  PosetOptions posets;
  SolverFlags solver;

  void declare(Command command);
  // Whether any of these options is given, other than --input itself.
  bool has_details() const;
};

void tally_input(const CensusInputOptions& options, Output& output);

}  // namespace posetgame::cli
