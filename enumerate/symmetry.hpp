// The automorphisms of a poset in its least labelling, split into twins and the rest.
//
// Twins have the same elements below and the same above. In the least labelling they are
// neighbours, so one mask holds them all: bit i says that i and i + 1 are twins. Every
// automorphism is one that keeps the order within twin classes, followed by swaps of twins.
#pragma once

#include <array>
#include <cstdint>

#include "engine/poset/small_poset.hpp"

namespace pg {

// The pairs of twins of which the set has the second and not the first.
constexpr Mask gaps(Mask set, Mask twins) { return set >> 1 & ~set & twins; }

// The pairs of twins of which the set has exactly one.
constexpr Mask splits(Mask set, Mask twins) { return (set ^ set >> 1) & twins; }

// Swaps i and i + 1 for each i in `pairs`, which must not overlap.
constexpr Mask swap_pairs(Mask set, Mask pairs) { return set ^ splits(set, pairs) * 3; }

// The least image of a set under swaps of twins: the first members of each class.
constexpr Mask packed(Mask set, Mask twins) {
  while (const Mask pairs = gaps(set, twins)) set ^= pairs * 3;
  return set;
}

// The order of the group of swaps: the product of the class sizes' factorials.
constexpr std::uint64_t twin_group_order(Mask twins) {
  std::uint64_t order = 1;
  for (int class_size = 1; twins != 0; twins >>= 1) {
    class_size = has(twins, 0) ? class_size + 1 : 1;
    order *= class_size;
  }
  return order;
}

// One set for each element of a small poset.
using SetArray = std::array<SmallSet, max_small_size>;

inline constexpr SetArray singletons = [] {
  SetArray sets{};
  for (int e = 0; e < max_small_size; ++e) sets[e] = bit(e);
  return sets;
}();

// A permutation of the elements, which maps a set in four look-ups.
class Permutation {
 public:
  // images[e] holds the image of e alone.
  explicit Permutation(const SetArray& images) {
    for (int nibble = 0; nibble < 4; ++nibble) {
      for (int e = 0; e < 4; ++e) {
        const SmallSet image = images[4 * nibble + e];
        for (Mask lower = 0; lower < bit(e); ++lower) {
          table_[nibble][bit(e) + lower] = table_[nibble][lower] | image;
        }
      }
    }
  }

  Mask operator()(Mask set) const {
    return table_[0][set & 15] | table_[1][set >> 4 & 15] | table_[2][set >> 8 & 15] |
           table_[3][set >> 12 & 15];
  }

 private:
  std::array<std::array<SmallSet, 16>, 4> table_{};
};

}  // namespace pg
