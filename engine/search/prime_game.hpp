// The game searched at a prime node, in which a factor counts only by its option set S.
//
// A move in a factor removes all factors above it, and what it leaves then counts only by its
// value, as a Nim heap does (Theorem 2). So the factor becomes a chain of max S + 1 elements, in
// which the move at height v leaves the value v. While the chain is whole, the moves outside S are
// barred.
#pragma once

#include <span>
#include <vector>

#include "engine/poset/nimber_set.hpp"
#include "engine/poset/poset.hpp"
#include "engine/solve/solve_options.hpp"

namespace pg {

struct PrimeGame {
  PrimeGame(const Poset& quotient, std::span<const NimberSet> option_sets);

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
};

// What a search finds.
struct SearchResult {
  std::vector<Nimber> move_values;  // 0 for a barred move
  Strategy strategy = Strategy::automatic;
};

}  // namespace pg
