// The solver's results in public types.
#include "posetgame/solve.hpp"

#include <algorithm>
#include <span>

#include "engine/solve/outcome.hpp"
#include "engine/solve/solver.hpp"
#include "library/bridge.hpp"
#include "library/records.hpp"

namespace posetgame::v1 {
namespace {

Factor::Kind public_kind(pg::FactorKind kind) {
  if (kind == pg::FactorKind::series) return Factor::Kind::series;
  if (kind == pg::FactorKind::parallel) return Factor::Kind::parallel;
  return kind == pg::FactorKind::prime ? Factor::Kind::prime : Factor::Kind::element;
}

Solution solution_of(const Poset& poset, const pg::SolveOptions& options,
                     const pg::RunControl& control) {
  pg::Solution found = pg::solve(PosetAccess::order(poset), options, control);
  const pg::NimberSet set = found.option_set();
  const std::vector<pg::Element> wins = found.winning_moves();
  return {value_of(set, found.play),
          set.values(),
          std::move(found.move_values),
          {wins.begin(), wins.end()}};
}

Outcome outcome_of(const Poset& poset, const pg::SolveOptions& options,
                   const pg::RunControl& control) {
  const pg::Outcome found = solve_outcome(PosetAccess::order(poset), options, control);
  return {found.first_player_wins, {found.winning_moves.begin(), found.winning_moves.end()}};
}

template <class Result>
std::vector<Result> each_of(const std::vector<Poset>& posets,
                            Result (*answer)(const Poset&, const pg::SolveOptions&,
                                             const pg::RunControl&),
                            const pg::SolveOptions& options, const pg::RunControl& control) {
  // Each result has a place of its own, so none needs delivering.
  std::vector<Result> results(posets.size());
  const auto work = [&](const pg::PosetRecord& record, const pg::SolveOptions& share,
                        const pg::RunControl& each) -> pg::Delivery {
    results[record.line] = answer(posets[record.line], share, each);
    return [] {};
  };
  stream_indices(posets.size(), work, options, control);
  return results;
}

}  // namespace

SolveOptions& SolveOptions::misere(bool on) {
  return OptionsAccess::set<pg::Play>(
      *this, [&](pg::Play& play) { play = on ? pg::Play::misere : pg::Play::normal; });
}

Solution Runner::solve(const Poset& poset) const { return solve(poset, {}); }

Solution Runner::solve(const Poset& poset, const SolveOptions& options) const {
  return state_->search(
      [&] { return solution_of(poset, state_->options_for(play_of(options)), state_->control); });
}

Outcome Runner::outcome(const Poset& poset, const SolveOptions& options) const {
  return state_->search(
      [&] { return outcome_of(poset, state_->options_for(play_of(options)), state_->control); });
}

std::vector<Solution> Runner::solve_many(const std::vector<Poset>& posets,
                                         const SolveOptions& options) const {
  return state_->search([&] {
    return each_of(posets, solution_of, state_->options_for(play_of(options)), state_->control);
  });
}

std::vector<Outcome> Runner::outcome_many(const std::vector<Poset>& posets,
                                          const SolveOptions& options) const {
  return state_->search([&] {
    return each_of(posets, outcome_of, state_->options_for(play_of(options)), state_->control);
  });
}

std::vector<Factor> Runner::factor(const Poset& poset) const {
  const pg::SolvedFactors found = state_->search(
      [&] { return factorise(PosetAccess::order(poset), state_->options, state_->control); });
  std::vector<Factor> factors;
  for (std::size_t i = 0; i < found.values.size(); ++i) {
    const pg::Factor& node = found.tree.factors[i];
    const std::span<const pg::Element> elements = found.tree.elements_of(node);
    factors.push_back({public_kind(node.kind),
                       {elements.begin(), elements.end()},
                       {node.children.begin(), node.children.end()},
                       found.values[i].grundy(),
                       found.values[i].option_set.values()});
    std::sort(factors.back().elements.begin(), factors.back().elements.end());
  }
  return factors;
}

Solution solve(const Poset& poset, const Limits& limits) { return Runner(limits).solve(poset); }

std::vector<Factor> factor(const Poset& poset, const Limits& limits) {
  return Runner(limits).factor(poset);
}

}  // namespace posetgame::v1
