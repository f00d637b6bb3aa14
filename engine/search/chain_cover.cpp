// A DownsetIndex's remainders differ only in elements that cover a placed one, so each chain goes
// where it adds the fewest of those. Ties are broken by the order, and only then by the labels.
#include "engine/search/chain_cover.hpp"

#include <algorithm>
#include <tuple>

namespace pg {

ChainCover cut_into_chains(const PrimeGame& game, ChainShape shape) {
  constexpr std::size_t widest = 62;
  std::vector<std::size_t> unplaced_covers(game.size());
  std::vector<std::int64_t> reach(game.size());
  std::vector<Element> available;
  for (Element e = 0; e < game.size(); ++e) {
    const auto above = static_cast<std::int64_t>(game.order.above(e).size());
    reach[e] = shape == ChainShape::short_chains ? above : -above;
    unplaced_covers[e] = game.lower_covers[e].size();
    if (unplaced_covers[e] == 0) available.push_back(e);
  }
  ChainCover chains;
  ElementSet touched(game.size());
  for (std::size_t fresh = 0; !available.empty();) {
    if (available.size() > widest) return {};
    // The elements from `fresh` on cover the one placed last.
    if (chains.empty() || fresh == available.size()) {
      chains.emplace_back();
      fresh = 0;
    }
    const auto cost = [&](Element e) {
      return std::tuple((game.upper_covers[e] - touched).size(), game.level[e], reach[e]);
    };
    const auto next = std::min_element(available.begin() + fresh, available.end(),
                                       [&](Element a, Element b) { return cost(a) < cost(b); });
    const Element e = *next;
    available.erase(next);
    chains.back().push_back(e);
    touched |= game.upper_covers[e];
    fresh = available.size();
    for (const Element upper : game.upper_covers[e]) {
      if (--unplaced_covers[upper] == 0) available.push_back(upper);
    }
  }
  return chains;
}

}  // namespace pg
