// Takes a set of down-sets of a remainder A to the down-sets of a larger remainder B whose part
// within A is in the set. If a move cuts B down to A and the set is what it may leave to win, those
// are the positions that it wins.
#pragma once

#include "engine/search/block_maps.hpp"
#include "engine/search/sieve/bit_string.hpp"
#include "engine/search/sieve/node_cache.hpp"

namespace pg {

// Working space for one thread. A set has a bit for each down-set, in the index's order.
class Widening {
 public:
  using Word = bit_string::Word;
  using Cursor = DownsetIndex::Cursor;

  Widening(const DownsetIndex& index, BlockMaps& maps, std::size_t block_size, Budget& budget);

  // Adds to `wide`. Each cursor is a remainder, and the bit at which its set starts.
  void add(const Word* narrow, Cursor from, Word* wide, Cursor to);

 private:
  // Bits of one word of the wide set that come from the narrow one by the same shift.
  struct Piece {
    Word mask;             // from its lowest bit on
    std::uint16_t source;  // that bit's place in the narrow set
    std::uint16_t target;  // and in the wide one
  };

  void add_block(const Word* narrow, Cursor from, Word* wide, Cursor to);
  std::size_t list_pieces(DownsetIndex::NodeId from, DownsetIndex::NodeId to, Piece* pieces);

  const DownsetIndex& index_;
  BlockMaps& maps_;
  std::size_t block_size_;
  NodeCache<Piece> pieces_;
  // For list_pieces: the last piece with each shift, counted from 1. It is kept off the stack,
  // since `add` recurses once for each chain.
  ZeroedArray<std::uint32_t> latest_;
};

}  // namespace pg
