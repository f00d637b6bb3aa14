#include "engine/search/sieve/widening.hpp"

#include <algorithm>
#include "engine/base/tuning.hpp"

namespace pg {

Widening::Widening(const DownsetIndex& index, BlockMaps& maps, std::size_t block_size,
                   Budget& budget)
    : index_(index),
      maps_(maps),
      block_size_(block_size),
      pieces_(budget, tuning::cached_pieces_per_downset * block_size,
              tuning::cached_piece_lists_per_downset * block_size),
      latest_(budget, block_size) {}

void Widening::add(const Word* narrow, Cursor from, Word* wide, Cursor to) {
  const DownsetIndex::Node& node = index_.node(to.node);
  if (from.node == to.node) {
    bit_string::add_stretch(wide, to.base, narrow, from.base, node.count);
  } else if (from.node == DownsetIndex::empty) {
    if ((bit_string::word_at(narrow, from.base) & 1) != 0) {
      bit_string::set_stretch(wide, to.base, node.count);
    }
  } else if (node.count <= block_size_) {
    add_block(narrow, from, wide, to);
  } else {
    // Low heights often leave the same in both remainders, and are then one stretch in both sets.
    const DownsetIndex::Node& narrow_node = index_.node(from.node);
    const std::uint32_t common = narrow_node.chain == node.chain ? narrow_node.length + 1 : 1;
    const auto leave_the_same = [&](std::uint32_t height) {
      return index_.step(from, node.chain, height).node == index_.step(to, node.chain, height).node;
    };
    std::uint32_t height = 0;
    while (height < common && leave_the_same(height)) ++height;
    const std::uint64_t alike =
        height > node.length ? node.count : index_.step({0, to.node}, node.chain, height).base;
    bit_string::add_stretch(wide, to.base, narrow, from.base, alike);
    for (; height <= node.length; ++height) {
      add(narrow, index_.step(from, node.chain, height), wide, index_.step(to, node.chain, height));
    }
  }
}

void Widening::add_block(const Word* narrow, Cursor from, Word* wide, Cursor to) {
  const auto fill = [&](Piece* pieces) { return list_pieces(from.node, to.node, pieces); };
  for (const Piece piece : pieces_.list(to.node, from.node, block_size_, fill)) {
    bit_string::add_word(wide, to.base + piece.target,
                         bit_string::word_at(narrow, from.base + piece.source) & piece.mask);
  }
}

std::size_t Widening::list_pieces(DownsetIndex::NodeId from, DownsetIndex::NodeId to,
                                  Piece* pieces) {
  const BlockMaps::Number* const clipped = maps_.clipping(to, from);
  const std::size_t count = index_.node(to).count;
  std::fill_n(latest_.begin(), count, 0);
  std::uint32_t listed = 0;
  for (std::size_t i = 0; i < count; ++i) {
    std::uint32_t& latest = latest_[i - clipped[i]];  // no down-set's part has a greater number
    if (latest == 0 || i - pieces[latest - 1].target >= 64) {
      pieces[listed] = {0, clipped[i], static_cast<std::uint16_t>(i)};
      latest = ++listed;
    }
    Piece& piece = pieces[latest - 1];
    piece.mask |= Word{1} << (i - piece.target);
  }
  return listed;
}

}  // namespace pg
