// What is known about the values of positions, for many threads at once. An entry is the whole
// position and two bytes, and reading takes no lock.
#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <cstring>
#include <memory>
#include <mutex>
#include <vector>

#include "engine/base/budget.hpp"
#include "engine/search/position_table.hpp"

namespace pg {

// A value, or a lower bound on it. Of two true bounds, the one with the greater code says more.
struct Bound {
  static constexpr std::uint16_t exact_flag = 0x8000;
  static Bound at_least(std::uint32_t value) { return {static_cast<std::uint16_t>(value)}; }
  static Bound exactly(std::uint32_t value) { return at_least(value | exact_flag); }

  bool exact() const { return code >= exact_flag; }
  std::uint32_t least() const { return code % exact_flag; }

  std::uint16_t code = 0;
};

// `Words` below is the length of a position if the caller knows it, and otherwise 0.
class BoundTable {
  struct Block;

 public:
  using Word = ElementSet::Word;

  BoundTable(std::size_t words, int threads, Budget& budget);

  template <std::size_t Words>
  std::uint64_t hash_of(const Word* position) const {
    std::uint64_t hash = 0;
    for (std::size_t w = 0; w < length<Words>(); ++w) hash = scrambled(hash ^ position[w]);
    return hash;
  }

  // Keeps the table's memory in place while it lives. Each thread has at most one, and briefly.
  class Reader {
   public:
    Reader(BoundTable& table, int thread) : table_(table), visits_(table.visits_[thread].count) {
      ++visits_;
    }
    Reader(const Reader&) = delete;
    Reader& operator=(const Reader&) = delete;
    ~Reader() {
      visits_.store(visits_.load(std::memory_order_relaxed) + 1, std::memory_order_release);
    }

    void prefetch(std::uint64_t hash) const {
      const Block& block = *table_.blocks_[hash % segment_count];
      const std::uint16_t* const entry = &block.cells[block.home(hash) * stride(table_.words_)];
      __builtin_prefetch(entry);
      __builtin_prefetch(entry + 32);
    }
    template <std::size_t Words>
    Bound find(const Word* position, std::uint64_t hash) const {
      return table_.probe<Words>(*table_.blocks_[hash % segment_count], position, hash).bound;
    }

   private:
    const BoundTable& table_;
    std::atomic<std::uint64_t>& visits_;
  };

  // Notes a bound above 0, and returns whether the position is new. The thread must have no
  // Reader. Throws OverBudget.
  bool raise(const Word* position, std::uint64_t hash, Bound bound);

 private:
  // Segments grow one at a time, so growing needs little room.
  static constexpr std::size_t segment_count = 64;

  // Open addressing with linear probing. An entry is a bound's code, 0 if unused, then a position.
  struct Block {
    std::size_t home(std::uint64_t hash) const {
      return static_cast<std::size_t>(static_cast<__uint128_t>(hash) * capacity >> 64);
    }
    std::size_t capacity;
    ZeroedArray<std::uint16_t> cells;
  };
  struct alignas(64) Segment {
    std::mutex writing;
    std::size_t entries = 0;
    std::unique_ptr<Block> block;
  };
  struct alignas(64) Visits {
    std::atomic<std::uint64_t> count = 0;  // odd while the thread has a Reader
  };
  struct Found {
    std::uint16_t* entry;
    Bound bound;
  };

  static constexpr std::size_t stride(std::size_t words) { return 4 * words + 1; }
  template <std::size_t Words>
  std::size_t length() const {
    return Words != 0 ? Words : words_;
  }

  // The position's entry, or the unused one in which it belongs.
  template <std::size_t Words>
  Found probe(const Block& block, const Word* position, std::uint64_t hash) const {
    for (std::size_t i = block.home(hash);; i = i + 1 == block.capacity ? 0 : i + 1) {
      std::uint16_t* const entry = &block.cells[i * stride(length<Words>())];
      const std::uint16_t code = std::atomic_ref(*entry).load(std::memory_order_acquire);
      if (code == 0 || std::memcmp(entry + 1, position, length<Words>() * sizeof(Word)) == 0) {
        return {entry, {code}};
      }
    }
  }

  std::unique_ptr<Block> new_block(std::size_t capacity) const;
  void grow(std::size_t segment);

  std::size_t words_;
  Budget& budget_;
  std::vector<Visits> visits_;
  std::vector<Segment> segments_;
  std::array<std::atomic<const Block*>, segment_count> blocks_;  // the segments', for readers
};

}  // namespace pg
