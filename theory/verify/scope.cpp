#include "theory/verify/scope.hpp"

#include <tbb/blocked_range.h>
#include <tbb/parallel_reduce.h>

#include <atomic>

namespace pg::verify {

Evidence Scope::for_each(std::span<const Game> games, const Check& check) const {
  using Range = tbb::blocked_range<std::size_t>;
  std::atomic<std::size_t> done = 0;
  const auto check_range = [&](const Range& range, Evidence evidence) {
    for (const Game& game : games.subspan(range.begin(), range.size())) check(game, evidence);
    // The costs of games differ too much for a forecast.
    control.report({things, static_cast<double>(done += range.size())});
    control.throw_if_stopped();
    return evidence;
  };
  const auto join = [](Evidence earlier, const Evidence& later) {
    earlier.add(later);
    return earlier;
  };
  // One game a task: a small quotient has as many factorisations as thousands of large ones.
  return tbb::parallel_reduce(Range(0, games.size()), Evidence(), check_range, join,
                              tbb::simple_partitioner());
}

Exhibit exhibit(std::string name, const WidePoset& poset) {
  return {std::move(name), to_poset(poset), NimberSet::from_bits(play(poset).options), {}, {}};
}

Exhibit exhibit(std::string name, const Game& game) {
  return exhibit(std::move(name), game.order.widened<max_game_size>());
}

Exhibit exhibit(std::string name, const LexicographicSum& factorisation) {
  Exhibit whole = exhibit(std::move(name), factorisation.sum());
  whole.quotient = to_poset(factorisation.quotient->order);
  for (int q = 0; q < factorisation.factor_count(); ++q) {
    whole.factors.push_back(exhibit(whole.name + std::to_string(q), *factorisation.factors[q]));
  }
  return whole;
}

std::string set_text(Mask values) { return to_string(NimberSet::from_bits(values)); }

}  // namespace pg::verify
