// What the commands that solve posets share: --memory, --strategy, --misere and the stream.
#pragma once

#include <optional>
#include <string>

#include "cli/support/command.hpp"
#include "engine/solve/stream.hpp"

namespace pg::cli {

struct SolverFlags {
  std::optional<std::string> memory;
  std::optional<std::string> strategy;
  bool misere = false;

  void declare(Command command);
  // --misere, for a command that can do without the theory of normal play.
  void declare_misere(Command command);
  // Throws InputError.
  SolveOptions options() const;
};

// solve_stream, but a failure at the memory limit gains the record's line in `source`, if it has
// one.
void solve_records(StreamSteps steps, const SolveOptions& options, const std::string& source,
                   const RunControl& control);

}  // namespace pg::cli
