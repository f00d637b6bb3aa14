// The game searched at a prime node, in which a factor counts only by its option set S.
//
// A move in a factor removes all factors above it, and what it leaves then counts only by its
// value, as a Nim heap does (Theorem 2). So the factor becomes a chain of max S + 1 elements, in
// which the move at height v leaves the value v. While the chain is whole, the moves outside S are
// barred.
//
// In misère play no factor may be replaced, and the game is the whole poset, prime or not.
#pragma once

#include <span>
#include <vector>

#include "engine/poset/nimber_set.hpp"
#include "engine/poset/play_convention.hpp"
#include "engine/poset/poset.hpp"
#include "engine/search/strategy.hpp"

namespace pg {

struct PrimeGame {
  PrimeGame(const Poset& quotient, std::span<const NimberSet> option_sets);
  // The poset as it is: each chain is one element, and no move is barred.
  PrimeGame(const Poset& whole, Play convention);

  std::size_t size() const { return order.size(); }

  // Labelled naturally, with each chain's elements in a row.
  Poset order;
  std::vector<ElementSet> upper_covers;
  std::vector<ElementSet> lower_covers;
  // For each element of the quotient, the bottom of its chain.
  std::vector<Element> bottom;
  // The move e is barred while e + guard[e], the top of its chain, is there; 0 if it never is.
  std::vector<std::uint32_t> guard;
  // The number of elements in a longest chain below each element.
  std::vector<std::uint32_t> level;
  Play play = Play::normal;
};

// Twins have the same elements below them, and the same above. For each element, its nearest twin
// with a smaller number, or ElementSet::none.
std::vector<Element> earlier_twins(const PrimeGame& game);

// What a search finds.
struct SearchResult {
  std::vector<Nimber> move_values;  // 0 for a barred move
  Strategy strategy = Strategy::automatic;
  std::uint64_t positions = 0;  // that it solved
};

}  // namespace pg
