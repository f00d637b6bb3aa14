#include "sample/chain/word_poset.hpp"

#include <utility>
#include <vector>

namespace pg {
namespace {

WordSet closure_by(const WordPoset::Rows& rows, WordSet set) {
  for (const int e : members(set)) set |= rows[e];
  return set;
}

// Pairs a < b, with each element at most once on either side, link the elements into chains.
class ChainLinks {
 public:
  ChainLinks(const WordPoset& poset, WordSet among) : poset_(poset), among_(among) {}

  // Links a to something above it, along an augmenting path if need be.
  bool link(int a) {
    WordSet seen = 0;
    return link(a, seen);
  }

 private:
  bool link(int a, WordSet& seen) {
    if (const WordSet free = poset_.above[a] & among_ & ~linked_; free != 0) {
      linked_ |= free & -free;
      predecessor_[std::countr_zero(free)] = a;
      return true;
    }
    const WordSet taken = poset_.above[a] & among_ & ~seen;
    seen |= taken;
    for (const int b : members(taken)) {
      if (!link(predecessor_[b], seen)) continue;
      predecessor_[b] = a;
      return true;
    }
    return false;
  }

  const WordPoset& poset_;
  WordSet among_;
  WordSet linked_ = 0;
  std::array<std::uint8_t, max_sampled_size> predecessor_{};
};

}  // namespace

WordPoset WordPoset::of_levels(std::span<const int> sizes) {
  WordPoset poset;
  for (const int level_size : sizes) {
    const WordSet lower = poset.elements();
    for (int i = 0; i < level_size; ++i) poset.place(poset.size++, lower, 0);
  }
  return poset;
}

void WordPoset::place(int e, WordSet lower, WordSet upper) {
  for (const int other : members(below[e] ^ lower)) toggle(other, e);
  for (const int other : members(above[e] ^ upper)) toggle(e, other);
}

WordSet WordPoset::down_closure(WordSet set) const { return closure_by(below, set); }
WordSet WordPoset::up_closure(WordSet set) const { return closure_by(above, set); }

WordSet WordPoset::maximal_among(WordSet among) const {
  // What is below an element that has been seen covers nothing new.
  for (WordSet unseen = among; unseen != 0; unseen &= (unseen - 1) & among) {
    among &= ~below[std::countr_zero(unseen)];
  }
  return among;
}

WordSet WordPoset::twins(int e) const {
  // A twin is unrelated to e, and related to the first and the last of those below and above it.
  const auto related_to_ends = [](WordSet set, const Rows& rows) {
    return set == 0 ? ~set : rows[std::countr_zero(set)] & rows[std::bit_width(set) - 1];
  };
  const WordSet candidates =
      unrelated(e) & related_to_ends(below[e], above) & related_to_ends(above[e], below);
  WordSet found = only(e);
  for (const int other : members(candidates)) {
    found |= ((below[other] ^ below[e]) | (above[other] ^ above[e])) == 0 ? only(other) : 0;
  }
  return found;
}

int WordPoset::height_among(WordSet among) const {
  int layers = 0;
  for (; among != 0; among ^= maximal_among(among)) ++layers;
  return layers;
}

// By Dilworth's theorem, the fewest chains that cover it.
int WordPoset::width_among(WordSet among) const {
  ChainLinks links(*this, among);
  int chains = 0;
  for (const int a : members(among)) chains += links.link(a) ? 0 : 1;
  return chains;
}

Poset to_poset(const WordPoset& poset) {
  std::vector<ElementSet> above(poset.size, ElementSet(poset.size));
  for (int e = 0; e < poset.size; ++e) above[e].words()[0] = poset.above[e];
  return Poset::from_order(std::move(above));
}

}  // namespace pg
