#include "engine/search/splitter.hpp"

namespace pg {

Splitter::Splitter(const PrimeGame& game)
    : words_((game.size() + 63) / 64),
      up_sets_(game.size() * words_),
      neighbours_(game.size() * words_) {
  ElementSet minimal(game.size());
  ElementSet maximal(game.size());
  for (Element e = 0; e < game.size(); ++e) {
    ElementSet up = game.order.above(e);
    if (up.empty()) maximal.insert(e);
    if (game.level[e] == 0) minimal.insert(e);
    up.insert(e);
    std::copy_n(up.words().begin(), words_, &up_sets_[e * words_]);
  }
  for (const Element e : minimal) {
    ElementSet near(game.size());
    for (const Element top : game.order.above(e) & maximal) {
      near |= game.order.below(top);
      if (minimal.is_subset_of(near)) break;
    }
    near &= minimal;
    std::copy_n(near.words().begin(), words_, &neighbours_[e * words_]);
  }
}

std::vector<ElementSet> Splitter::components(ElementSet downset) const {
  std::vector<ElementSet> parts;
  ElementSet part = downset;
  std::vector<Word> scratch(words_);
  while (take_component<0>(downset.words().data(), part.words().data(), scratch.data())) {
    parts.push_back(part);
  }
  return parts;
}

}  // namespace pg
