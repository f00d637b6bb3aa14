#include "engine/search/prime_game.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

#include "engine/poset/bit_matrix.hpp"
#include "engine/poset/constructions.hpp"

namespace pg {

PrimeGame::PrimeGame(const Poset& quotient, std::span<const NimberSet> option_sets)
    : bottom(quotient.size()) {
  const std::vector<Element> upward = quotient.linear_extension();
  std::vector<Poset> chains;
  chains.reserve(upward.size());
  for (const Element q : upward) {
    bottom[q] = guard.size();
    const Nimber top = option_sets[q].values().back();
    chains.push_back(chain(top + 1));
    for (Nimber v = 0; v <= top; ++v) guard.push_back(option_sets[q].contains(v) ? 0 : top - v);
  }
  order = substitute(quotient.induced(upward), chains);
  chains.clear();
  upper_covers = order.upper_covers();
  lower_covers = transposed(upper_covers);
  level.resize(size());
  for (Element e = 0; e < size(); ++e) {
    for (const Element lower : lower_covers[e]) level[e] = std::max(level[e], level[lower] + 1);
  }
}

PrimeGame::PrimeGame(const Poset& whole, Play convention)
    : PrimeGame(whole, std::vector(whole.size(), NimberSet::below(1))) {
  play = convention;
}

std::vector<Element> earlier_twins(const PrimeGame& game) {
  const auto covers = [&](Element e) {
    return std::tie(game.lower_covers[e], game.upper_covers[e]);
  };
  std::vector<Element> sorted(game.size());
  std::iota(sorted.begin(), sorted.end(), 0);
  std::stable_sort(sorted.begin(), sorted.end(),
                   [&](Element a, Element b) { return covers(a) < covers(b); });
  std::vector<Element> twins(game.size(), ElementSet::none);
  for (std::size_t i = 1; i < sorted.size(); ++i) {
    if (covers(sorted[i - 1]) == covers(sorted[i])) twins[sorted[i]] = sorted[i - 1];
  }
  return twins;
}

}  // namespace pg
