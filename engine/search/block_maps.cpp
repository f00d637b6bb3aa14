// A remainder with b down-sets has fewer than b elements, which bounds the recursion here by
// max_block_size calls, and what one request adds to the cache by b * b numbers.
#include "engine/search/block_maps.hpp"

#include <algorithm>
#include "engine/base/tuning.hpp"

namespace pg {

BlockMaps::BlockMaps(const PrimeGame& game, const DownsetIndex& index, std::size_t block_size,
                     Budget& budget)
    : game_(game),
      index_(index),
      block_size_(block_size),
      numbers_(budget, 3 * block_size * block_size +
                           std::min(index.count() / 8, tuning::most_cached_map_numbers)),
      used_(block_size),
      entries_(budget, std::bit_ceil(2 + numbers_.size() / tuning::map_numbers_per_entry)),
      entry_shift_(32 - std::countr_zero(entries_.size())),
      move_lists_(budget, block_size * block_size) {}

void BlockMaps::make_room() {
  if (used_ + block_size_ * block_size_ <= numbers_.size()) return;
  std::fill(entries_.begin(), entries_.end(), Entry{});
  used_ = block_size_;
}

const BlockMaps::Number* BlockMaps::find_clipping(NodeId from, NodeId to) {
  if (to == DownsetIndex::empty) return numbers_.data();
  Entry& entry = entry_for(from, to);
  if (entry.from == from && entry.to == to) return &numbers_[entry.start];

  const DownsetIndex::Node& node = index_.node(from);
  const std::uint32_t start = std::exchange(used_, used_ + node.count);
  Number* next = &numbers_[start];
  for (std::uint32_t height = 0; height <= node.length; ++height) {
    const NodeId child = index_.step({0, from}, node.chain, height).node;
    const DownsetIndex::Cursor target = index_.step({0, to}, node.chain, height);
    const Number* const rest = find_clipping(child, target.node);
    next = std::transform(rest, rest + index_.node(child).count, next,
                          [&](Number number) { return number + target.base; });
  }
  entry = {from, to, start};
  return &numbers_[start];
}

const BlockMaps::Number* BlockMaps::inner_moves(NodeId node) {
  Entry& entry = entry_for(node, inner);
  if (entry.from == node && entry.to == inner) return &numbers_[entry.start];

  const std::size_t count = index_.node(node).count;
  for (std::size_t i = 0; i < count; ++i) move_lists_[i * block_size_] = 0;
  list_inner_moves({0, node});
  make_room();
  entry = {node, inner, static_cast<std::uint32_t>(used_)};
  for (std::size_t i = 0; i < count; ++i) {
    const Number* const list = &move_lists_[i * block_size_];
    std::copy_n(list, 1 + list[0], &numbers_[used_]);
    used_ += 1 + list[0];
  }
  return &numbers_[entry.start];
}

void BlockMaps::list_inner_moves(DownsetIndex::Cursor at) {
  if (at.node == DownsetIndex::empty) return;
  const DownsetIndex::Node& node = index_.node(at.node);
  for (std::uint32_t height = 0; height <= node.length; ++height) {
    const DownsetIndex::Cursor part = index_.step(at, node.chain, height);
    for_each_open_move(game_, index_.chain(node.chain), height, [&](std::uint32_t left) {
      const DownsetIndex::Cursor target = index_.step(at, node.chain, left);
      const Number* const clipped = clipping(part.node, target.node);
      for (std::size_t i = 0; i < index_.node(part.node).count; ++i) {
        Number* const list = &move_lists_[(part.base + i) * block_size_];
        list[++list[0]] = target.base + clipped[i];
      }
    });
    list_inner_moves(part);
  }
}

}  // namespace pg
