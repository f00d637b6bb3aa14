#include "theory/confirmation.hpp"

#include "engine/solve/mask_solver.hpp"
#include "engine/solve/solver.hpp"

namespace pg {

NimberSet option_set_afresh(const Poset& poset, const SolveOptions& options,
                            const RunControl& control) {
  if (poset.size() > most_elements_solved_plainly) {
    return solve(poset, options, control).option_set();
  }
  return NimberSet::from_bits(play(MaskPoset<most_elements_solved_plainly>::of(poset)).options);
}

}  // namespace pg
