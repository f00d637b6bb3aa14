// What is known about the values of positions, for many threads at once. An entry is the whole
// position and two bytes, and reading takes no lock.
#pragma once

#include <atomic>
#include <cstdint>
#include <cstring>

#include "engine/base/tuning.hpp"
#include "engine/search/position_table.hpp"
#include "engine/search/stripes.hpp"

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
  // An entry is a bound's code, 0 if unused, then a position.
  using Cells = Stripes<std::uint16_t>;
  using Block = Cells::Block;

 public:
  using Word = ElementSet::Word;

  BoundTable(std::size_t words, int threads, Budget& budget)
      : words_(words), stripes_(tuning::bound_stripes, stride(words), threads, budget) {}

  // The position need not be aligned.
  template <std::size_t Words>
  std::uint64_t hash_of(const void* position) const {
    std::uint64_t hash = 0;
    for (std::size_t w = 0; w < length<Words>(); ++w) {
      Word word = 0;
      std::memcpy(&word, static_cast<const std::byte*>(position) + w * sizeof(Word), sizeof(Word));
      hash = scrambled(hash ^ word);
    }
    return hash;
  }

  // Keeps the table's memory in place while it lives. Each thread has at most one, and briefly.
  class Reader {
   public:
    Reader(BoundTable& table, int thread) : table_(table), cells_(table.stripes_, thread) {}

    void prefetch(std::uint64_t hash) const {
      const Block& block = cells_.block(hash % tuning::bound_stripes);
      const std::uint16_t* const entry = &block.cells[block.home(hash) * stride(table_.words_)];
      __builtin_prefetch(entry);
      __builtin_prefetch(entry + 32);
    }
    template <std::size_t Words>
    Bound find(const Word* position, std::uint64_t hash) const {
      return table_.probe<Words>(cells_.block(hash % tuning::bound_stripes), position, hash).bound;
    }

   private:
    const BoundTable& table_;
    Cells::Reader cells_;
  };

  // Notes a bound above 0, and returns whether the position is new. The thread must have no
  // Reader. Throws OverBudget.
  bool raise(const Word* position, std::uint64_t hash, Bound bound);

 private:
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
    for (std::size_t i = block.home(hash);; i = block.next(i)) {
      std::uint16_t* const entry = &block.cells[i * stride(length<Words>())];
      const std::uint16_t code = std::atomic_ref(*entry).load(std::memory_order_acquire);
      if (code == 0 || std::memcmp(entry + 1, position, length<Words>() * sizeof(Word)) == 0) {
        return {entry, {code}};
      }
    }
  }

  std::size_t words_;
  Cells stripes_;
};

}  // namespace pg
