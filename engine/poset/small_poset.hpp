// Posets whose sets of elements are bit masks: what the generators make, the census solves and the
// theorems are checked on.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <functional>
#include <optional>
#include <type_traits>

#include "engine/poset/poset.hpp"

namespace pg {

// A set of elements: element e is bit e.
using Mask = std::uint32_t;

constexpr Mask bit(int e) { return Mask{1} << e; }
constexpr Mask first_elements(int count) { return bit(count) - 1; }
constexpr bool has(Mask set, int e) { return (set >> e & 1) != 0; }
constexpr bool is_subset(Mask part, Mask whole) { return (part & ~whole) == 0; }
constexpr int lowest(Mask set) { return std::countr_zero(set); }
constexpr int highest(Mask set) { return 31 - std::countl_zero(set); }

// Plain x86-64 has no instruction for this, and g++ would call its library.
constexpr int size_of(Mask set) {
  set -= set >> 1 & 0x5555'5555;
  set = (set & 0x3333'3333) + (set >> 2 & 0x3333'3333);
  return static_cast<int>(((set + (set >> 4)) & 0x0f0f'0f0f) * 0x0101'0101 >> 24);
}

// for (int e : members(set)) visits the places of a word's bits in ascending order.
template <class Word>
struct members {
  Word rest;
  constexpr explicit members(Word set) : rest(set) {}
  constexpr members begin() const { return *this; }
  static constexpr members end() { return members(0); }
  constexpr int operator*() const { return std::countr_zero(std::make_unsigned_t<Word>(rest)); }
  constexpr void operator++() { rest &= rest - 1; }
  constexpr bool operator==(const members&) const = default;
};

inline constexpr int max_small_size = 16;

// A set of elements of a small poset, as arrays and vector lanes hold it.
using SmallSet = std::uint16_t;

// The labelling is natural: an element's number is larger than those of all below it.
template <int Capacity>
struct MaskPoset {
  static_assert(Capacity < 32);
  using Row = std::conditional_t<Capacity <= max_small_size, SmallSet, Mask>;

  std::uint16_t size = 0;
  std::array<Row, Capacity> below{};  // strictly; zero from `size` on

  // The transitive closure of the arcs from `sources(e)` to each e, relabelled naturally: element e
  // becomes label[e]. Nothing if there is a loop or a cycle.
  static std::optional<MaskPoset> from_arcs(int count, auto sources,
                                            std::array<int, Capacity>* label = nullptr) {
    std::array<int, Capacity> placed_at{};
    std::array<Row, Capacity> down_sets{};  // by the old labels, of the new
    MaskPoset result;
    // Each pass places the elements that have nothing unplaced below them.
    for (Mask unplaced = first_elements(count); unplaced != 0;) {
      const Mask before = unplaced;
      for (const int e : members(before)) {
        const Mask lower_elements = sources(e);
        if ((lower_elements & unplaced) != 0) continue;
        for (const int lower : members(lower_elements)) down_sets[e] |= down_sets[lower];
        result.below[result.size] = down_sets[e];
        down_sets[e] |= bit(result.size);
        placed_at[e] = result.size++;
        unplaced ^= bit(e);
      }
      if (unplaced == before) return std::nullopt;
    }
    if (label != nullptr) *label = placed_at;
    return result;
  }

  // The same order, relabelled in that way.
  static MaskPoset of(const Poset& poset, std::array<int, Capacity>* label = nullptr) {
    const auto lower_elements = [&](int e) { return poset.below(e).words()[0]; };
    return *from_arcs(static_cast<int>(poset.size()), lower_elements, label);
  }

  template <int Larger>
  constexpr MaskPoset<Larger> widened() const {
    MaskPoset<Larger> result = {size};
    std::copy(below.begin(), below.end(), result.below.begin());
    return result;
  }

  constexpr Mask elements() const { return first_elements(size); }

  // Strictly above e.
  constexpr Mask above(int e) const {
    Mask result = 0;
    for (int upper = e + 1; upper < size; ++upper) result |= Mask{has(below[upper], e)} << upper;
    return result;
  }

  // What the move e leaves of the whole poset.
  constexpr Mask after(int e) const { return elements() & ~bit(e) & ~above(e); }

  constexpr Mask maximal_among(Mask among) const {
    Mask covered = 0;
    for (const int e : members(among)) covered |= below[e];
    return among & ~covered;
  }

  constexpr Mask minimal_among(Mask among) const {
    Mask minimal = 0;
    for (const int e : members(among)) minimal |= (below[e] & among) == 0 ? bit(e) : 0;
    return minimal;
  }

  constexpr Mask last_row() const { return size == 0 ? 0 : below[size - 1]; }
  constexpr Mask lower_covers(int e) const { return maximal_among(below[e]); }

  // This poset with a new maximal element over the down-set `ideal`.
  constexpr MaskPoset with(Mask ideal) const {
    MaskPoset child = *this;
    child.below[child.size++] = ideal;
    return child;
  }

  auto operator<=>(const MaskPoset&) const = default;
};

// 34 bytes.
using SmallPoset = MaskPoset<max_small_size>;

using PosetVisitor = std::function<void(const SmallPoset&)>;

template <int Capacity>
Poset to_poset(const MaskPoset<Capacity>& poset) {
  std::vector<ElementSet> above(poset.size, ElementSet(poset.size));
  for (int e = 0; e < poset.size; ++e) above[e].words()[0] = poset.above(e);
  return Poset::from_order(std::move(above));
}

}  // namespace pg
