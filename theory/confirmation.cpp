#include "theory/confirmation.hpp"

#include "engine/solve/solver.hpp"
#include "theory/verify/factorisations.hpp"

namespace pg {

NimberSet option_set_afresh(const Poset& poset, const SolveOptions& options,
                            const RunControl& control) {
  if (poset.size() > most_elements_solved_plainly) {
    return solve(poset, options, control).option_set();
  }
  return NimberSet::from_bits(play(verify::WidePoset::of(poset)).options);
}

}  // namespace pg
