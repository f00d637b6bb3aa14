#include "engine/search/choice/trials.hpp"

#include <algorithm>

#include "engine/search/choice/survey.hpp"
#include "engine/search/shortage.hpp"

namespace pg {
namespace {

// Below this, the search of all down-sets is not worth a second thought.
constexpr double negligible_seconds = 0.02;
// A diagram that takes longer belongs to a wide poset, whose table seldom fits.
constexpr double most_diagram_seconds = 0.5;

}  // namespace

DownsetIndex demand_index(const PrimeGame& game, Budget& budget) {
  const ChainCover chains = cut_into_chains(game, ChainShape::short_chains);
  auto index = DownsetIndex::build(game, chains, most_diagram_seconds, budget);
  if (!index) throw Shortage(Shortage::Kind::no_table);
  return std::move(*index);
}

std::optional<DownsetIndex> index_between_trials(const PrimeGame& game, const Trial& trial,
                                                 Budget& budget) {
  constexpr double most = most_diagram_seconds;
  const ChainCover chains = cut_into_chains(game, ChainShape::short_chains);
  if (chains.empty()) return std::nullopt;
  if (auto index = DownsetIndex::build(game, chains, most / 25, budget)) return index;
  // Beyond this, no table fits and a sieve of so wide a poset takes days.
  const double hopeless = std::max(static_cast<double>(budget.bytes_left()), 1e12);
  if (least_connected_classes(game, hopeless, budget) > hopeless) return std::nullopt;
  for (const double patience : {most / 5, most}) {
    if (trial.run(patience)) break;
    if (auto index = DownsetIndex::build(game, chains, patience, budget)) return index;
  }
  return std::nullopt;
}

void try_before_all_downsets(const PrimeGame& game, const DownsetIndex& index, double seconds,
                             const Trial& trial, Budget& budget) {
  if (seconds < negligible_seconds) return;
  const double seconds_per_move = seconds / (static_cast<double>(game.size()) / 2);
  // No memory holds more classes than this, and the sample grows with the root of their number.
  const double room = static_cast<double>(budget.bytes_left()) / 64;
  const double few_classes = std::min(seconds_per_move / trial.symmetry_move_seconds, room);
  const double few_components = seconds_per_move / trial.component_move_seconds;
  if ((game.play == Play::normal &&
       share_connected(game, index) * index.all_downsets() < few_components) ||
      may_have_few_classes(game, index, few_classes, budget)) {
    trial.run(seconds / 2);
  }
}

}  // namespace pg
