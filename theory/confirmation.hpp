// Solves a poset that the theorems have built, before it is given out.
#pragma once

#include <cstddef>

#include "engine/base/run_control.hpp"
#include "engine/poset/nimber_set.hpp"
#include "engine/poset/poset.hpp"
#include "engine/solve/solve_options.hpp"

namespace pg {

// The plain solver may visit 2^22 positions of a poset this large.
inline constexpr std::size_t most_elements_solved_plainly = 22;

// From the definition up to that size. Beyond it, by the fast solver, which assumes the theorems.
NimberSet option_set_afresh(const Poset& poset, const SolveOptions& options = {},
                            const RunControl& control = {});

}  // namespace pg
