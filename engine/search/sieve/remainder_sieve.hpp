// Finds the lost down-sets of one remainder, given those that a move outside it wins.
//
// Take its lowest chain at the heights 0, 1, 2, ... in turn. The move that leaves the height j does
// the same from every greater height, so one set W serves for all of that chain's moves:
//
//   lost(h) = the sieve of what the height h leaves, given W(h) as won too,
//   W(h + 1) = W(h) and lost(h), widened to what the height h + 1 leaves.
//
// That costs a few bit operations a position for each chain, however long. In a small remainder
// the first down-set not yet won is lost, and wins a cached set of later ones.
#pragma once

#include <deque>
#include <vector>

#include "engine/search/sieve/widening.hpp"

namespace pg {

// A set of down-sets that moves on to larger and larger remainders.
class GrowingSet {
 public:
  using Word = bit_string::Word;

  explicit GrowingSet(Budget& budget) : budget_(budget), bits_(budget, 0), spare_(budget, 0) {}

  // Makes it the empty set of the empty remainder, with room for `most` down-sets.
  void restart(std::uint64_t most);
  void widen_to(DownsetIndex::NodeId node, const DownsetIndex& index, Widening& widening);

  Word* bits() const { return bits_.data(); }
  DownsetIndex::NodeId node() const { return node_; }

 private:
  Budget& budget_;
  ZeroedArray<Word> bits_;
  ZeroedArray<Word> spare_;
  DownsetIndex::NodeId node_ = DownsetIndex::empty;
};

// Working space for one thread.
class RemainderSieve {
 public:
  using Word = bit_string::Word;

  RemainderSieve(const PrimeGame& game, const DownsetIndex& index, std::size_t block_size,
                 Budget& budget);

  // Their numbers within the remainder, ascending; good until the next call. It spoils `won`.
  std::span<const std::uint32_t> lost(DownsetIndex::NodeId node, Word* won);

  Widening& widening() { return widening_; }

 private:
  struct Level {
    explicit Level(Budget& budget) : by_chain(budget), won(budget, 0), by_guarded(budget, 0) {}
    GrowingSet by_chain;  // W
    ZeroedArray<Word> won;
    ZeroedArray<Word> by_guarded;  // the part of W whose moves a greater height will bar
  };

  void sieve(DownsetIndex::Cursor at, Word* won, std::size_t depth);
  void sieve_by_heights(DownsetIndex::Cursor at, const Word* won, std::size_t depth);
  void sieve_block(DownsetIndex::Cursor at, Word* won);
  std::size_t list_parents(DownsetIndex::NodeId node, Word* rows);
  void make_room_for_block();

  const PrimeGame& game_;
  const DownsetIndex& index_;
  Budget& budget_;
  std::size_t block_size_;
  BlockMaps maps_;
  Widening widening_;
  NodeCache<Word> parents_;       // of a block: for each down-set, those with a move to it
  std::vector<char> has_guards_;  // by chain
  std::deque<Level> levels_;
  ZeroedArray<std::uint32_t> lost_;
  std::size_t lost_count_ = 0;
};

}  // namespace pg
