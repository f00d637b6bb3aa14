// A poset of at most 16 elements in 34 bytes: what the generators make and the census solves.
#pragma once

#include <array>
#include <bit>
#include <compare>
#include <cstdint>

#include "engine/poset/poset.hpp"

namespace pg {

inline constexpr int max_small_size = 16;

// A set of elements of a small poset: element e is bit e.
using Mask = std::uint32_t;

constexpr Mask bit(int e) { return Mask{1} << e; }
constexpr Mask first_elements(int count) { return bit(count) - 1; }
constexpr bool has(Mask set, int e) { return (set >> e & 1) != 0; }
constexpr bool is_subset(Mask part, Mask whole) { return (part & ~whole) == 0; }
constexpr int lowest(Mask set) { return std::countr_zero(set); }
constexpr int size_of(Mask set) { return std::popcount(set); }

// for (int e : members(set)) visits a mask's elements in ascending order.
struct members {
  Mask rest;
  constexpr explicit members(Mask set) : rest(set) {}
  constexpr members begin() const { return *this; }
  static constexpr members end() { return members(0); }
  constexpr int operator*() const { return lowest(rest); }
  constexpr void operator++() { rest &= rest - 1; }
  constexpr bool operator==(const members&) const = default;
};

// The labelling is natural: an element's number is larger than those of all below it.
struct SmallPoset {
  std::uint16_t size = 0;
  std::array<std::uint16_t, max_small_size> below{};  // strictly; zero from `size` on

  constexpr Mask elements() const { return first_elements(size); }

  // Strictly above e.
  constexpr Mask above(int e) const {
    Mask result = 0;
    for (int upper = e + 1; upper < size; ++upper) result |= Mask{has(below[upper], e)} << upper;
    return result;
  }

  constexpr Mask lower_covers(int e) const {
    Mask covers = below[e];
    for (const int lower : members(below[e])) covers &= ~Mask{below[lower]};
    return covers;
  }

  // This poset with a new maximal element over the down-set `ideal`.
  constexpr SmallPoset with(Mask ideal) const {
    SmallPoset child = *this;
    child.below[child.size++] = ideal;
    return child;
  }

  auto operator<=>(const SmallPoset&) const = default;
};

Poset to_poset(const SmallPoset& poset);

}  // namespace pg
