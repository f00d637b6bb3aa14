// A hash table from strings of words to numbers, for many threads at once. It keeps whole keys, so
// a hash never stands in for a position. Threads that only read never disturb each other.
#pragma once

#include <tbb/spin_mutex.h>

#include <atomic>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "engine/base/budget.hpp"
#include "engine/poset/element_set.hpp"

namespace pg {

// Spreads every bit of a word over the whole result.
constexpr std::uint64_t scrambled(std::uint64_t word) {
  word = (word ^ word >> 32) * 0x9e37'79b9'7f4a'7c15;
  word = (word ^ word >> 29) * 0xbf58'476d'1ce4'e5b9;
  return word ^ word >> 32;
}

inline std::uint64_t hash_of(std::span<const std::uint64_t> words) {
  std::uint64_t hash = words.size();
  for (const std::uint64_t word : words) hash = scrambled(hash ^ word);
  return hash;
}

class PositionTable {
 public:
  using Word = ElementSet::Word;
  using Key = std::span<const Word>;

  // `threads` is how many will use it at once.
  PositionTable(Budget& budget, int threads);

  std::optional<std::uint32_t> find(Key key);
  // Returns false, and changes nothing, if the key is there already. Throws OverBudget.
  bool insert(Key key, std::uint32_t value);

  static constexpr std::size_t least_entry_bytes(std::size_t key_words) {
    return sizeof(Slot) + (key_words > 1 ? (key_words + 1) * sizeof(Word) : 0);
  }

 private:
  struct Slot {
    union {
      Word only_word;
      const Word* record;  // the length, then the words
    };
    std::uint32_t tag;  // part of the hash; 0 in an empty slot; written last
    std::uint32_t value;
  };
  using Slots = ZeroedArray<Slot>;

  // Open addressing with linear probing, with a lock of its own for writers.
  struct alignas(64) Stripe {
    tbb::spin_mutex mutex;
    std::unique_ptr<Slots> slots;
    std::size_t entries = 0;
    std::vector<ZeroedArray<Word>> chunks;  // of records
    std::span<Word> free_words;
    std::size_t record_words = 0;
  };

  // A thread holds its own while it reads, which keeps outgrown slots from being freed.
  struct alignas(64) ReaderLock {
    tbb::spin_mutex mutex;
  };

  struct Address {
    std::size_t stripe;
    std::uint32_t tag;
  };
  Address address_of(Key key) const;
  struct Probe {
    Slot& slot;  // the key's, or the empty one in which it belongs
    bool found;
  };
  static Probe probe(const Slots& slots, std::uint32_t tag, Key key);
  void grow(std::size_t stripe);
  const Word* store(Stripe& stripe, Key key);

  Budget& budget_;
  std::vector<Stripe> stripes_;
  std::vector<std::atomic<const Slots*>> readable_;  // each stripe's slots
  std::vector<ReaderLock> readers_;
};

}  // namespace pg
