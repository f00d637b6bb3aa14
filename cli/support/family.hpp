// solve --for: one answer for each member of a family, whatever becomes of the others.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "cli/support/poset_input.hpp"
#include "report/answers/solution_text.hpp"

namespace pg::cli {

struct SolveSummary {
  std::uint64_t solved = 0;
  int status = 0;
};

// `ranges` are the texts of --for, and `posets` has the --game.
SolveSummary solve_family(const std::vector<std::string>& ranges, const PosetOptions& posets,
                          AnswerLayout layout, const std::optional<std::string>& output_path,
                          const SolveOptions& options, const RunControl& control);

}  // namespace pg::cli
