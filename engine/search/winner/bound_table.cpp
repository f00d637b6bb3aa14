#include "engine/search/winner/bound_table.hpp"

#include <thread>

#include "engine/poset/poset.hpp"

namespace pg {

static_assert(max_elements < Bound::exact_flag);

BoundTable::BoundTable(std::size_t words, int threads, Budget& budget)
    : words_(words), budget_(budget), visits_(threads), segments_(segment_count) {
  for (std::size_t s = 0; s < segment_count; ++s) {
    segments_[s].block = new_block(1);
    blocks_[s] = segments_[s].block.get();
  }
}

std::unique_ptr<BoundTable::Block> BoundTable::new_block(std::size_t capacity) const {
  return std::make_unique<Block>(Block{capacity, {budget_, capacity * stride(words_)}});
}

bool BoundTable::raise(const Word* position, std::uint64_t hash, Bound bound) {
  Segment& segment = segments_[hash % segment_count];
  const std::lock_guard lock(segment.writing);
  if (segment.entries >= segment.block->capacity / 4 * 3) grow(hash % segment_count);
  const Found found = probe<0>(*segment.block, position, hash);
  const bool is_new = found.bound.code == 0;
  if (is_new) {
    std::memcpy(found.entry + 1, position, words_ * sizeof(Word));
    ++segment.entries;
  }
  if (bound.code > found.bound.code) {
    std::atomic_ref(*found.entry).store(bound.code, std::memory_order_release);
  }
  return is_new;
}

void BoundTable::grow(std::size_t segment) {
  std::unique_ptr<Block>& block = segments_[segment].block;
  std::unique_ptr<Block> other = new_block(block->capacity * 3 / 2 + 8);
  const std::size_t step = stride(words_);
  std::vector<Word> position(words_);
  for (const std::uint16_t* entry = block->cells.begin(); entry != block->cells.end();
       entry += step) {
    if (*entry == 0) continue;
    std::memcpy(position.data(), entry + 1, words_ * sizeof(Word));
    std::size_t i = other->home(hash_of<0>(position.data()));
    while (other->cells[i * step] != 0) i = i + 1 == other->capacity ? 0 : i + 1;
    std::copy_n(entry, step, &other->cells[i * step]);
  }
  std::swap(block, other);
  blocks_[segment] = block.get();
  // The old block must outlive the readers that may have seen it.
  for (const Visits& visits : visits_) {
    const std::uint64_t count = visits.count;
    while (count % 2 == 1 && visits.count == count) std::this_thread::yield();
  }
}

}  // namespace pg
