#include "engine/search/sieve/remainder_sieve.hpp"

#include <algorithm>
#include "engine/base/tuning.hpp"

namespace pg {
namespace {

std::size_t parent_words(std::size_t downsets) {
  return downsets * bit_string::words_for(downsets);
}

// What it held is lost if it grows.
void make_room_for_bits(ZeroedArray<bit_string::Word>& bits, std::uint64_t count, Budget& budget) {
  const std::size_t words = bit_string::words_for(count) + 1;
  if (bits.size() < words) bits = ZeroedArray<bit_string::Word>(budget, std::bit_ceil(words));
}

}  // namespace

void GrowingSet::restart(std::uint64_t most) {
  make_room_for_bits(bits_, most, budget_);
  make_room_for_bits(spare_, most, budget_);
  node_ = DownsetIndex::empty;
  bits_[0] = 0;
}

void GrowingSet::widen_to(DownsetIndex::NodeId node, const DownsetIndex& index,
                          Widening& widening) {
  if (node == node_) return;
  std::fill_n(spare_.data(), bit_string::words_for(index.node(node).count), 0);
  widening.add(bits_.data(), {0, node_}, spare_.data(), {0, node});
  std::swap(bits_, spare_);
  node_ = node;
}

RemainderSieve::RemainderSieve(const PrimeGame& game, const DownsetIndex& index,
                               std::size_t block_size, Budget& budget)
    : game_(game),
      index_(index),
      budget_(budget),
      block_size_(block_size),
      maps_(game, index, block_size, budget),
      widening_(index, maps_, block_size, budget),
      parents_(budget, tuning::cached_parent_tables * parent_words(block_size), 4 * block_size),
      lost_(budget, block_size) {
  for (std::size_t placed = 0; placed < game.size();) {
    const std::vector<Element>& chain = index.chain(has_guards_.size());
    has_guards_.push_back(static_cast<char>(
        std::any_of(chain.begin(), chain.end(), [&](Element e) { return game.guard[e] != 0; })));
    placed += chain.size();
  }
}

std::span<const std::uint32_t> RemainderSieve::lost(DownsetIndex::NodeId node, Word* won) {
  lost_count_ = 0;
  sieve({0, node}, won, 0);
  return {lost_.data(), lost_count_};
}

void RemainderSieve::sieve(DownsetIndex::Cursor at, Word* won, std::size_t depth) {
  const DownsetIndex::Node& node = index_.node(at.node);
  const std::uint64_t first = bit_string::first_clear(won, node.count);
  if (first >= node.count) return;
  make_room_for_block();
  if (node.count == 1 || (node.count == node.length + 1 && has_guards_[node.chain] == 0)) {
    lost_[lost_count_++] = at.base + first;  // in a chain, all later down-sets have a move to it
  } else if (node.count <= block_size_) {
    sieve_block(at, won);
  } else {
    sieve_by_heights(at, won, depth);
  }
}

void RemainderSieve::sieve_by_heights(DownsetIndex::Cursor at, const Word* won, std::size_t depth) {
  const DownsetIndex::Node& node = index_.node(at.node);
  const std::vector<Element>& chain = index_.chain(node.chain);
  if (depth == levels_.size()) levels_.emplace_back(budget_);
  Level& level = levels_[depth];
  const std::uint64_t most = index_.node(index_.step(at, node.chain, node.length).node).count;
  level.by_chain.restart(most);
  make_room_for_bits(level.won, most, budget_);
  if (has_guards_[node.chain] != 0) make_room_for_bits(level.by_guarded, most, budget_);
  // The heights from a guarded move up to this one all leave the same remainder.
  std::uint32_t guarded_end = 0;
  for (std::uint32_t height = 0; height <= node.length; ++height) {
    const DownsetIndex::Cursor part = index_.step(at, node.chain, height);
    const std::size_t words = bit_string::words_for(index_.node(part.node).count);
    level.by_chain.widen_to(part.node, index_, widening_);
    Word* __restrict const part_won = level.won.data();
    Word* by_move = level.by_chain.bits();
    const Word* const given = won + (part.base - at.base) / 64;
    const unsigned shift = (part.base - at.base) % 64;
    for (std::size_t w = 0; w < words; ++w) {
      part_won[w] = by_move[w] | bit_string::shifted(given + w, shift);
    }
    if (height < guarded_end) {
      for (std::size_t w = 0; w < words; ++w) part_won[w] |= level.by_guarded[w];
    }
    const std::size_t first_new = lost_count_;
    sieve(part, part_won, depth + 1);
    if (height == node.length) break;
    if (const std::uint32_t guard = game_.guard[chain[height]]; guard != 0) {
      by_move = level.by_guarded.data();
      if (height >= guarded_end) std::fill_n(by_move, words, 0);
      guarded_end = height + guard + 1;
    }
    for (const std::uint32_t lost : std::span(&lost_[first_new], lost_count_ - first_new)) {
      bit_string::set(by_move, lost - part.base);
    }
  }
}

void RemainderSieve::sieve_block(DownsetIndex::Cursor at, Word* won) {
  const std::size_t count = index_.node(at.node).count;
  const std::size_t words = bit_string::words_for(count);
  const auto fill = [&](Word* rows) { return list_parents(at.node, rows); };
  const Word* const parents = parents_.list(at.node, at.node, parent_words(count), fill).data();
  won[words - 1] |= ~bit_string::low_bits(count - 64 * (words - 1));
  std::uint32_t* next = &lost_[lost_count_];
  for (std::size_t w = 0; w < words; ++w) {
    for (Word open = ~won[w]; open != 0;) {
      const std::size_t lost = 64 * w + std::countr_zero(open);
      const Word* __restrict const row = parents + lost * words;
      *next++ = at.base + lost;
      open &= (open - 1) & ~row[w];
      for (std::size_t later = w + 1; later < words; ++later) won[later] |= row[later];
    }
  }
  lost_count_ = next - lost_.data();
}

std::size_t RemainderSieve::list_parents(DownsetIndex::NodeId node, Word* rows) {
  const std::size_t count = index_.node(node).count;
  const std::size_t words = bit_string::words_for(count);
  std::fill_n(rows, parent_words(count), 0);
  const BlockMaps::Number* move = maps_.inner_moves(node);
  for (std::size_t i = 0; i < count; ++i) {
    const BlockMaps::Number* const end = move + 1 + *move;
    while (++move != end) bit_string::set(rows + *move * words, i);
  }
  return parent_words(count);
}

void RemainderSieve::make_room_for_block() {
  if (lost_count_ + block_size_ <= lost_.size()) return;
  ZeroedArray<std::uint32_t> larger(budget_, 2 * lost_.size());
  std::copy_n(lost_.data(), lost_count_, larger.data());
  lost_ = std::move(larger);
}

}  // namespace pg
