#include "theory/reduce/reduction.hpp"

#include <fmt/format.h>

#include "engine/base/errors.hpp"
#include "engine/base/location.hpp"
#include "engine/solve/solver.hpp"
#include "theory/confirmation.hpp"
#include "theory/reduce/sweep.hpp"

namespace pg {

Keep keep_named(std::string_view where, std::string_view name) {
  if (name == "option-set") return Keep::option_set;
  if (name == "value") return Keep::value;
  Location{where}.fail("{} is not option-set or value", excerpt(name));
}

// After a replacement or a deletion, neighbours can form new factors. So the
// sweeps go on until one finds nothing.
Reduction reduce(NamedPoset poset, Keep keep, const SolveOptions& options,
                 const RunControl& control) {
  StepLog log(poset);
  SolvedFactors solved = factorise(poset.order, options, control);
  const NimberSet before = solved.solution.option_set();
  while (std::optional<NamedPoset> smaller = sweep(poset, solved, keep, log, control)) {
    poset = std::move(*smaller);
    solved = factorise(poset.order, options, control);
  }
  const NimberSet after = poset.order.size() <= most_elements_solved_plainly
                              ? option_set_afresh(poset.order)
                              : solved.solution.option_set();
  if (keep == Keep::value ? after.mex() != before.mex() : after != before) {
    throw CheckError(fmt::format("the poset has the option set {}, but its reduction has {}",
                                 to_string(before), to_string(after)));
  }
  return {keep, log.take_steps(), std::move(poset), after};
}

}  // namespace pg
