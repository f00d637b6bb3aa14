// The game on a poset of any size, which is solved at most once, and only if someone asks.
#pragma once

#include <optional>
#include <utility>

#include "engine/base/run_control.hpp"
#include "engine/poset/small_poset.hpp"
#include "engine/solve/outcome.hpp"
#include "engine/solve/solver.hpp"

namespace pg {

class GivenGame {
 public:
  // The poset and the control must outlive it.
  GivenGame(const Poset& poset, const SolveOptions& options, const RunControl& control)
      : poset_(poset), options_(options), control_(control) {}

  const Poset& poset() const { return poset_; }
  const SolveOptions& options() const { return options_; }
  Play play() const { return options_.play; }
  const RunControl& control() const { return control_; }

  // The same order in a natural labelling, if it has few enough elements.
  const std::optional<SmallPoset>& small() {
    if (!small_ && poset_.size() <= max_small_size) small_ = SmallPoset::of(poset_);
    return small_;
  }

  const Solution& solution() {
    if (!solution_) solution_ = solve(poset_, options_, control_);
    return *solution_;
  }

  // Takes a solution that was found in another way.
  void adopt(Solution solution) { solution_ = std::move(solution); }

  // From then on the winner is found without the values, which reaches larger games.
  void spare_values() { spares_values_ = true; }

  const Outcome& outcome() {
    if (outcome_) return *outcome_;
    if (spares_values_) return outcome_.emplace(solve_outcome(poset_, options_, control_));
    return outcome_.emplace(Outcome{solution().grundy() != 0, solution().winning_moves()});
  }

 private:
  const Poset& poset_;
  SolveOptions options_;
  const RunControl& control_;
  bool spares_values_ = false;
  std::optional<SmallPoset> small_;
  std::optional<Solution> solution_;
  std::optional<Outcome> outcome_;
};

}  // namespace pg
