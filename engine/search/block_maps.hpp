// Where moves lead within small remainders, worked out once and kept for the blocks that follow.
#pragma once

#include <cstdint>
#include <span>

#include "engine/search/downset_index.hpp"

namespace pg {

// Calls visit(j) for each height j that a move can leave in a chain that now has this height.
template <class Visit>
void for_each_open_move(const PrimeGame& game, const std::vector<Element>& chain,
                        std::uint32_t height, Visit visit) {
  for (std::uint32_t j = 0; j < height; ++j) {
    const std::uint32_t guard = game.guard[chain[j]];
    if (guard == 0 || j + guard >= height) visit(j);
  }
}

// A cache for one thread. What a call returns is good until the next call.
class BlockMaps {
 public:
  using NodeId = DownsetIndex::NodeId;
  using Number = std::uint16_t;  // of a down-set within its remainder

  // For remainders with at most `block_size` down-sets, which is at most max_block_size.
  BlockMaps(const PrimeGame& game, const DownsetIndex& index, std::size_t block_size,
            Budget& budget);
  static constexpr std::uint64_t max_block_size = 1024;

  // For each down-set of the remainder `from`, the number of its part within `to`, a subset.
  const Number* clipping(NodeId from, NodeId to) {
    const Entry& entry = entry_for(from, to);
    if (entry.from == from && entry.to == to) return &numbers_[entry.start];
    make_room();
    return find_clipping(from, to);
  }

  // For each down-set of the remainder in turn: how many moves it has, then where each leads.
  const Number* inner_moves(NodeId node);

 private:
  static constexpr NodeId inner = ~NodeId{0};
  struct Entry {
    NodeId from;  // `empty` in an unused entry
    NodeId to;    // `inner` for the inner moves
    std::uint32_t start;
  };

  Entry& entry_for(NodeId from, NodeId to) const {
    return entries_[(from * 0x9e37'79b9U + to) * 0x85eb'ca6bU >> entry_shift_];
  }
  const Number* find_clipping(NodeId from, NodeId to);
  void list_inner_moves(DownsetIndex::Cursor at);
  void make_room();

  const PrimeGame& game_;
  const DownsetIndex& index_;
  std::size_t block_size_;
  ZeroedArray<Number> numbers_;  // the first block stays zero: the clipping to nothing
  std::size_t used_;
  ZeroedArray<Entry> entries_;  // direct-mapped: a clash only costs working a map out again
  int entry_shift_;
  ZeroedArray<Number> move_lists_;  // a row for each down-set: the count, then the moves
};

}  // namespace pg
