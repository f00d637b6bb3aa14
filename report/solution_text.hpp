// Writes what the solver found, as text for people and as JSON.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/solve/solver.hpp"

namespace pg {

struct SolutionReport {
  std::size_t elements;
  const std::vector<std::string>& move_names;
  const Solution& solution;
  bool all_moves;
  std::span<const std::string> warnings{};  // about the input; only JSON has them
};

// One line, with its '\n'.
std::string solution_json(const SolutionReport& report);
// `input` says what was solved.
std::string solution_text(const SolutionReport& report, std::string_view input);

}  // namespace pg
