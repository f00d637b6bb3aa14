// The named games. Each function throws InputError, before any work, if the poset would have more
// than max_elements.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "engine/poset/poset.hpp"

namespace pg::games {

// 0 < 1 > 2 < 3 ...
NamedPoset fence(std::uint64_t size);
// The fence of 2n elements, closed into a cycle by 0 < 2n - 1.
NamedPoset crown(std::uint64_t n);
// The move "(heap,k)" leaves k tokens in that heap.
NamedPoset nim(std::span<const std::uint64_t> heaps);
// Cells "(row,column)", without "(0,0)". No row is longer than the one before.
NamedPoset ferrers(std::span<const std::uint64_t> rows);
NamedPoset chomp(std::uint64_t rows, std::uint64_t columns);

// Trial division stays quick up to here.
inline constexpr std::uint64_t max_dividend = 1'000'000'000'000'000'000;
// Those above 1, ascending.
NamedPoset divisors(std::uint64_t n);
// Subsets of 1..n such as "{1,3}", with 1 to `most` members: by size, then as words.
NamedPoset subsets(std::uint64_t n, std::uint64_t most);
// Vertices "0", "1", ... and above them the edges "0-1", ...
NamedPoset graph_chomp(std::size_t vertices, std::span<const std::pair<Element, Element>> edges);

// A game that is given by numbers alone.
struct Game {
  std::string_view name;
  std::size_t least_arguments;
  std::size_t most_arguments;
  std::string_view usage;
  NamedPoset (*build)(const std::vector<std::uint64_t>&);
};
extern const std::span<const Game> by_numbers;

}  // namespace pg::games
