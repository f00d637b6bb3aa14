// What the commands that solve posets share: --memory, --strategy and the stream.
#pragma once

#include <optional>
#include <string>

#include "cli/support/command.hpp"
#include "engine/solve/stream.hpp"

namespace pg::cli {

struct SolverFlags {
  std::optional<std::string> memory;
  std::optional<std::string> strategy;

  void declare(Command command);
  // Throws InputError.
  SolveOptions options() const;
};

// solve_stream, but a failure at the memory limit gains the record's line in `source`, if it has
// one.
void solve_records(StreamSteps steps, const SolveOptions& options, const std::string& source,
                   const RunControl& control);

}  // namespace pg::cli
