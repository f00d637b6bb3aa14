#include "engine/search/choice/trials.hpp"

#include <algorithm>

#include "engine/base/tuning.hpp"
#include "engine/search/choice/survey.hpp"
#include "engine/search/shortage.hpp"

namespace pg {

DownsetIndex demand_index(const PrimeGame& game, Budget& budget) {
  const ChainCover chains = cut_into_chains(game, ChainShape::short_chains);
  auto index = DownsetIndex::build(game, chains, tuning::most_diagram_seconds, budget);
  if (!index) throw Shortage(Shortage::Kind::no_table);
  return std::move(*index);
}

std::optional<DownsetIndex> index_between_trials(const PrimeGame& game, const Trial& trial,
                                                 Budget& budget) {
  constexpr double most = tuning::most_diagram_seconds;
  const ChainCover chains = cut_into_chains(game, ChainShape::short_chains);
  if (chains.empty()) return std::nullopt;
  if (auto index = DownsetIndex::build(game, chains, most / 25, budget)) return index;
  const double hopeless =
      std::max(static_cast<double>(budget.bytes_left()), tuning::hopeless_positions);
  if (least_connected_classes(game, hopeless, budget) > hopeless) return std::nullopt;
  for (const double patience : {most / 5, most}) {
    if (trial.run(patience)) break;
    if (auto index = DownsetIndex::build(game, chains, patience, budget)) return index;
  }
  return std::nullopt;
}

void try_before_all_downsets(const PrimeGame& game, const DownsetIndex& index, double seconds,
                             const Trial& trial, Budget& budget) {
  if (seconds < tuning::negligible_seconds) return;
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
