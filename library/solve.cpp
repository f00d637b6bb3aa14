// The solver's results in public types.
#include "library/bridge.hpp"

namespace posetgame::v1 {
namespace {

pg::SolveOptions options_within(const Limits& limits) {
  pg::SolveOptions options;
  options.memory = limits.memory;
  return options;
}

Factor::Kind public_kind(pg::FactorKind kind) {
  if (kind == pg::FactorKind::series) return Factor::Kind::series;
  if (kind == pg::FactorKind::parallel) return Factor::Kind::parallel;
  return kind == pg::FactorKind::prime ? Factor::Kind::prime : Factor::Kind::element;
}

}  // namespace

Solution solve(const Poset& poset, const Limits& limits) {
  const pg::Solution found = on_threads(
      limits.threads, [&] { return pg::solve(PosetAccess::order(poset), options_within(limits)); });
  const std::vector<pg::Element> wins = found.winning_moves();
  return {
      found.grundy(), found.option_set().values(), found.move_values, {wins.begin(), wins.end()}};
}

std::vector<Factor> factor(const Poset& poset, const Limits& limits) {
  const pg::SolvedFactors found = on_threads(
      limits.threads, [&] { return factorise(PosetAccess::order(poset), options_within(limits)); });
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

}  // namespace posetgame::v1
