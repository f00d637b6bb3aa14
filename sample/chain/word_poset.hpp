// A labelled poset whose sets of elements are words. Unlike a MaskPoset's, its labelling need not
// be natural, so that one relation can change without the rest.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>

#include "engine/poset/small_poset.hpp"

namespace pg {

inline constexpr int max_sampled_size = 64;

// Element e is bit e.
using WordSet = std::uint64_t;

constexpr WordSet only(int e) { return WordSet{1} << e; }
constexpr int word_size(WordSet set) { return size_of(set) + size_of(set >> 32); }

struct WordPoset {
  using Rows = std::array<WordSet, max_sampled_size>;

  int size = 0;
  Rows below{};  // strictly
  Rows above{};  // strictly

  // Levels of these sizes from the bottom up, each wholly below the next.
  static WordPoset of_levels(std::span<const int> sizes);

  WordSet elements() const { return size == 0 ? 0 : ~WordSet{0} >> (max_sampled_size - size); }
  WordSet unrelated(int e) const { return elements() & ~(below[e] | above[e] | only(e)); }
  bool less(int a, int b) const { return (above[a] >> b & 1) != 0; }

  // A relation can go if it is a cover, and come if it implies no other that is missing.
  bool can_toggle(int a, int b) const {
    const WordSet between = above[a] & below[b];
    const WordSet implied = (below[a] & ~below[b]) | (above[b] & ~above[a]);
    return (between | implied) == 0;
  }
  void toggle(int a, int b) {
    above[a] ^= only(b);
    below[b] ^= only(a);
  }
  // Gives e these relations in place of its own. They must leave an order.
  void place(int e, WordSet lower, WordSet upper);

  WordSet down_closure(WordSet set) const;
  WordSet up_closure(WordSet set) const;
  WordSet maximal_among(WordSet among) const;
  // The elements that have the same relations as e, and e itself.
  WordSet twins(int e) const;

  int height_among(WordSet among) const;
  int width_among(WordSet among) const;
  int height() const { return height_among(elements()); }
  int width() const { return width_among(elements()); }

  bool operator==(const WordPoset&) const = default;
};

Poset to_poset(const WordPoset& poset);

}  // namespace pg
