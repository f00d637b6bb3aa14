#include "engine/solve/outcome.hpp"

#include "engine/solve/solver.hpp"

namespace pg {

Outcome solve_outcome(const Poset& poset, const SolveOptions& options, const RunControl& control) {
  const Solution solution = solve(poset, options, control);
  return {solution.grundy() != 0, solution.winning_moves()};
}

}  // namespace pg
