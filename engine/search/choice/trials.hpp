// A search of all down-sets has a known cost, and a depth-first search has not. So the latter gets
// trials, each for a share of what the next step towards the former would cost.
#pragma once

#include <functional>
#include <optional>

#include "engine/search/downset_index.hpp"

namespace pg {

struct Trial {
  // Searches depth first for at most `patience` seconds' worth of work, and says whether it
  // finished.
  std::function<bool(double patience)> run;
  // Its rough cost for each move of each connected down-set, and of each one up to isomorphism.
  double component_move_seconds;
  double symmetry_move_seconds;
};

// The index by short chains, whose diagram is the smaller. Throws Shortage.
DownsetIndex demand_index(const PrimeGame& game, Budget& budget);

// The same, if there is one. If it is slow to build, trials run between ever
// longer attempts, and nothing is returned once one has finished.
std::optional<DownsetIndex> index_between_trials(const PrimeGame& game, const Trial& trial,
                                                 Budget& budget);

// Where a sample suggests that it might be quicker than a search of all down-sets that takes
// `seconds`, runs the trial for half as long. Neither then costs over three times the better one.
void try_before_all_downsets(const PrimeGame& game, const DownsetIndex& index, double seconds,
                             const Trial& trial, Budget& budget);

}  // namespace pg
