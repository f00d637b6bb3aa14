// The solver's results in public types.
#include "posetgame/solve.hpp"

#include <algorithm>
#include <span>

#include "engine/solve/solver.hpp"
#include "library/bridge.hpp"

namespace posetgame::v1 {
namespace {

Factor::Kind public_kind(pg::FactorKind kind) {
  if (kind == pg::FactorKind::series) return Factor::Kind::series;
  if (kind == pg::FactorKind::parallel) return Factor::Kind::parallel;
  return kind == pg::FactorKind::prime ? Factor::Kind::prime : Factor::Kind::element;
}

}  // namespace

Solution Runner::solve(const Poset& poset) const {
  const pg::Solution found = state_->run(
      [&] { return pg::solve(PosetAccess::order(poset), state_->options, state_->control); });
  const std::vector<pg::Element> wins = found.winning_moves();
  return {
      found.grundy(), found.option_set().values(), found.move_values, {wins.begin(), wins.end()}};
}

std::vector<Factor> Runner::factor(const Poset& poset) const {
  const pg::SolvedFactors found = state_->run(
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
