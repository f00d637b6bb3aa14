// Splits down-sets into connected components.
#pragma once

#include <algorithm>

#include "engine/search/prime_game.hpp"

namespace pg {

// Two elements of a down-set are connected through its minimal elements, so a component is a union
// of their up-sets, and only minimal elements that share an upper bound need be compared.
class Splitter {
 public:
  using Word = ElementSet::Word;

  explicit Splitter(const PrimeGame& game);

  std::size_t words() const { return words_; }
  // The element and all above it.
  const Word* up_set(Element e) const { return &up_sets_[e * words_]; }

  // Moves one component of the down-set `rest` into `part`; false if `rest` is empty.
  // All three arguments have words() words, and `scratch` is zero before and after.
  // `Words` is words() if the caller knows that, and otherwise 0.
  template <std::size_t Words>
  bool take_component(Word* rest, Word* part, Word* scratch) const {
    const std::size_t words = Words != 0 ? Words : words_;
    std::size_t at = 0;
    for (; rest[at] == 0; ++at) {
      if (at + 1 == words) return false;
    }
    std::fill_n(part, words, 0);
    const auto absorb = [&](Element minimal) {
      const Word* const up = up_set(minimal);
      const Word* const near = &neighbours_[minimal * words];
      for (std::size_t w = 0; w < words; ++w) {
        part[w] |= up[w] & rest[w];
        scratch[w] = (scratch[w] | near[w]) & rest[w] & ~part[w];
      }
    };
    // In a natural labelling, a down-set's first element is minimal.
    absorb(at * 64 + std::countr_zero(rest[at]));
    while (at < words) {
      if (scratch[at] == 0) {
        ++at;
        continue;
      }
      const Element candidate = at * 64 + std::countr_zero(scratch[at]);
      scratch[at] &= scratch[at] - 1;
      Word shared = 0;
      for (std::size_t w = 0; w < words; ++w) shared |= up_sets_[candidate * words + w] & part[w];
      if (shared == 0) continue;
      absorb(candidate);
      at = 0;
    }
    for (std::size_t w = 0; w < words; ++w) rest[w] &= ~part[w];
    return true;
  }

  // All the components of a down-set.
  std::vector<ElementSet> components(ElementSet downset) const;

 private:
  std::size_t words_;
  std::vector<Word> up_sets_;
  std::vector<Word> neighbours_;  // of a minimal element: those that share an upper bound with it
};

}  // namespace pg
