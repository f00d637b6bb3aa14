// Who wins a poset, and by which moves, without its Grundy value.
#pragma once

#include <vector>

#include "engine/base/run_control.hpp"
#include "engine/poset/poset.hpp"
#include "engine/solve/solve_options.hpp"

namespace pg {

struct Outcome {
  // In misère play the empty poset is won without a move.
  bool first_player_wins = false;
  std::vector<Element> winning_moves;  // ascending

  bool operator==(const Outcome&) const = default;
};

// Throws as `solve` does.
Outcome solve_outcome(const Poset& poset, const SolveOptions& options = {},
                      const RunControl& control = {});

}  // namespace pg
