// Ideal play on one poset, by solving its modular decomposition from the leaves up.
// Searches run in the caller's oneTBB arena, and throw ResourceError at the memory limit.
#pragma once

#include <vector>

#include "engine/decomposition.hpp"
#include "engine/poset.hpp"
#include "engine/solution.hpp"
#include "engine/solve_options.hpp"

namespace posetgame {

Solution solve(const Poset& poset, const SolveOptions& options = {});

// One factor, played as a game of its own.
struct FactorValue {
  NimberSet option_set;
  // The rest concerns prime factors: the search used, and the positions that it solved.
  Strategy strategy = Strategy::automatic;
  std::uint64_t positions = 0;
  // The power of two that the product formula (Conjecture 1) took out before the search.
  Nimber scale = 1;

  Nimber grundy() const { return option_set.mex(); }
};

struct Factorisation {
  Decomposition tree;
  std::vector<FactorValue> values;  // one for each of tree.factors
  Solution solution;                // of the whole poset
};

Factorisation factorise(const Poset& poset, const SolveOptions& options = {});

}  // namespace posetgame
