// What the commands that solve posets share: --memory, --strategy, progress and the stream.
#pragma once

#include <optional>
#include <string>

#include "cli/command.hpp"
#include "formats/solve_stream.hpp"

namespace posetgame::cli {

struct SolverFlags {
  std::optional<std::string> memory;
  std::optional<std::string> strategy;

  void declare(Command command);
  // Throws InputError. The progress callback is left empty.
  SolveOptions options() const;
};

// solve_stream with progress: in positions during the first poset, and in posets from then on.
// A failure at the memory limit gains the record's line in `source`, if it has one.
void solve_with_progress(StreamSteps steps, SolveOptions options, const std::string& source);

}  // namespace posetgame::cli
