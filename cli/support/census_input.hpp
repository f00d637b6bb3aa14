// posetgame census --input: the table of the posets in a file or a pipe.
#pragma once

#include "cli/support/poset_input.hpp"
#include "cli/support/solving.hpp"
#include "engine/poset/properties.hpp"

namespace pg::cli {

struct CensusInputOptions {
  PosetOptions posets;
  SolverFlags solver;

  void declare(Command command);
  // Whether any of these options is given, other than --input itself.
  bool has_details() const;
};

// Returns the exit status. After a signal the output stays as it was, and the posets tallied so far
// go to a partial table.
int tally_input(const CensusInputOptions& options, const std::vector<Property>& by,
                const std::optional<std::string>& output_path, const RunControl& control);

}  // namespace pg::cli
