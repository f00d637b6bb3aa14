// Directed vertex Geography: a move takes the token along an arc to a vertex not yet visited.
#pragma once

#include "engine/base/run_control.hpp"
#include "engine/poset/bit_matrix.hpp"
#include "engine/solve/solution.hpp"
#include "engine/solve/solve_options.hpp"

namespace pg {

struct GeographySolution {
  std::vector<Element> moves;  // the vertices that the token can go to, ascending
  Solution solution;           // its move i goes to moves[i]
};

// `path` is the vertices visited so far, ending at the token. Throws ResourceError at the limit.
GeographySolution solve_geography(const BitMatrix& successors, std::span<const Element> path,
                                  const SolveOptions& options = {}, const RunControl& control = {});

}  // namespace pg
