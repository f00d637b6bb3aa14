// The solver's results in public types.
#include "library/bridge.hpp"

namespace posetgame::v1 {
namespace {

SolveOptions options_within(const Limits& limits) {
  SolveOptions options;
  options.memory = limits.memory;
  return options;
}

Factor::Kind public_kind(FactorKind kind) {
  if (kind == FactorKind::series) return Factor::Kind::series;
  if (kind == FactorKind::parallel) return Factor::Kind::parallel;
  return kind == FactorKind::prime ? Factor::Kind::prime : Factor::Kind::element;
}

}  // namespace

Solution solve(const Poset& poset, const Limits& limits) {
  const posetgame::Solution found = on_threads(limits.threads, [&] {
    return posetgame::solve(PosetAccess::order(poset), options_within(limits));
  });
  const std::vector<Element> wins = found.winning_moves();
  return {
      found.grundy(), found.option_set().values(), found.move_values, {wins.begin(), wins.end()}};
}

std::vector<Factor> factor(const Poset& poset, const Limits& limits) {
  const Factorisation found = on_threads(
      limits.threads, [&] { return factorise(PosetAccess::order(poset), options_within(limits)); });
  std::vector<Factor> factors;
  for (std::size_t i = 0; i < found.values.size(); ++i) {
    const posetgame::Factor& node = found.tree.factors[i];
    const std::span<const Element> elements = found.tree.elements_of(node);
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
