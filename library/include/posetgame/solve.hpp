// Ideal play on one poset. A move removes an element and everything above it.
#pragma once

#include <cstdint>
#include <posetgame/poset.hpp>
#include <vector>

namespace posetgame::v1 {

struct Limits {
  int threads = 0;           // 0 is all the CPUs that the process may use
  std::uint64_t memory = 0;  // in bytes; 0 is most of what the machine has
};

struct Solution {
  unsigned grundy = 0;                     // 0 exactly when the second player wins
  std::vector<unsigned> option_set;        // ascending
  std::vector<unsigned> move_values;       // for each element, the value that its move leaves
  std::vector<std::size_t> winning_moves;  // ascending
};

POSETGAME_API Solution solve(const Poset& poset, const Limits& limits = {});

class POSETGAME_API SolveOptions : public Options {
 public:
  // Whoever moves last loses: the empty poset has the value 1, and any other its options' mex.
  SolveOptions& misere(bool on = true);
};

// What Runner::outcome finds, by a search that needs no Grundy values.
struct Outcome {
  bool first_player_wins = false;          // in misère play, also on the empty poset
  std::vector<std::size_t> winning_moves;  // ascending
};

// A node of the modular decomposition, with its value as a game of its own.
struct Factor {
  // Series is the ordinal sum of the children, and parallel their disjoint sum.
  enum class Kind { element, series, parallel, prime };

  Kind kind = Kind::element;
  std::vector<std::size_t> elements;  // ascending
  std::vector<std::size_t> children;  // indices of factors; from the bottom up in a series
  unsigned grundy = 0;
  std::vector<unsigned> option_set;
};

// The tree in depth-first order, from the whole poset down. The empty poset has no factors.
POSETGAME_API std::vector<Factor> factor(const Poset& poset, const Limits& limits = {});

}  // namespace posetgame::v1
