// One pass of a reduction over a poset's tree of factors, from the leaves up.
#pragma once

#include <optional>

#include "engine/solve/solver.hpp"
#include "theory/reduce/step_log.hpp"

namespace pg {

// Logs each step. None if no step applies.
std::optional<NamedPoset> sweep(const NamedPoset& poset, const SolvedFactors& solved, Keep keep,
                                StepLog& log, const RunControl& control);

}  // namespace pg
