#include "engine/solve/factor_game.hpp"

namespace pg {
namespace {

PrimeGame scaled_game(const std::function<Poset()>& quotient, std::vector<NimberSet> option_sets,
                      Nimber scale, Reservation& memory) {
  std::size_t size = 0;
  for (NimberSet& set : option_sets) {
    if (scale > 1) set = NimberSet::below(set.mex() / scale);
    size += set.values().back() + 1;
  }
  memory.add(matrices_for_search * matrix_bytes(size));
  return {quotient(), option_sets};
}

}  // namespace

Nimber common_power_of_two(const std::vector<NimberSet>& option_sets) {
  Nimber sizes = 0;
  for (const NimberSet& set : option_sets) sizes |= set.weakly_canonical() ? set.mex() : 1;
  return sizes & -sizes;
}

FactorGame::FactorGame(const std::function<Poset()>& quotient, std::vector<NimberSet> option_sets,
                       Budget& budget)
    : scale_(common_power_of_two(option_sets)),
      memory_(budget),
      game_(scaled_game(quotient, std::move(option_sets), scale_, memory_)) {}

}  // namespace pg
