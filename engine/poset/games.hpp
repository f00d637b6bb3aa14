// The named games. Each function throws TooManyElements, before any work, if the poset would have
// more than max_elements.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/base/run_control.hpp"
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
// Cells "(a,b,...)" of a box, the last coordinate changing fastest, without "(0,0,...)".
NamedPoset chomp(std::span<const std::uint64_t> sides);
NamedPoset chomp(std::uint64_t rows, std::uint64_t columns);
// Each pair i < j is related with this chance, and the relation is closed. The generator is part
// of the interface, and docs/solver.md specifies it: the same arguments always give the same poset.
NamedPoset random_order(std::uint64_t size, std::uint64_t percent, std::uint64_t seed,
                        const RunControl& control = {});

// Trial division takes a few seconds for a prime this large.
inline constexpr std::uint64_t max_dividend = 1'000'000'000'000'000'000;
// Those above 1, ascending.
NamedPoset divisors(std::uint64_t n, const RunControl& control = {});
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
  NamedPoset (*build)(const std::vector<std::uint64_t>&, const RunControl&);

  // Throws InputError unless it takes this many numbers.
  void check_count(std::size_t count) const;
};
// Null if there is none.
const Game* named(std::string_view name);
std::string names();  // "chain, antichain, ..."

}  // namespace pg::games
