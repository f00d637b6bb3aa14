// Ideal play on one poset, by solving its modular decomposition from the leaves up.
// In misère play, where no theorem about factors holds, the poset is searched whole.
// Searches throw ResourceError at the memory limit.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "engine/base/run_control.hpp"
#include "engine/poset/decomposition.hpp"
#include "engine/poset/poset.hpp"
#include "engine/solve/solution.hpp"
#include "engine/solve/solve_options.hpp"

namespace pg {

// Throws InputError for Strategy::components in misère play.
Solution solve(const Poset& poset, const SolveOptions& options = {},
               const RunControl& control = {});

// One factor, played as a game of its own.
struct FactorValue {
  NimberSet option_set;
  // Those that gave its values from its children's, by their names in theory/verify/.
  std::span<const std::string_view> theorems;
  // The rest concerns prime factors: the search used, and the positions that it solved.
  Strategy strategy = Strategy::automatic;
  std::uint64_t positions = 0;

  Nimber grundy() const { return option_set.mex(); }
};

struct SolvedFactors {
  Decomposition tree;
  std::vector<FactorValue> values;  // one for each of tree.factors
  Solution solution;                // of the whole poset
};

// Throws InputError in misère play.
SolvedFactors factorise(const Poset& poset, const SolveOptions& options = {},
                        const RunControl& control = {});

}  // namespace pg
