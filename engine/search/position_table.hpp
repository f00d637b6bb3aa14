// A hash table from strings of words to numbers, for many threads at once. It keeps whole keys, so
// a hash never stands in for a position.
#pragma once

#include <tbb/spin_mutex.h>

#include <deque>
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

class PositionTable {
 public:
  using Word = ElementSet::Word;
  using Key = std::span<const Word>;

  // `threads` is how many will use it at once.
  PositionTable(Budget& budget, int threads);

  std::optional<std::uint32_t> find(Key key);
  // Returns false, and changes nothing, if the key is there already. Throws OverBudget.
  bool insert(Key key, std::uint32_t value);

  static constexpr std::size_t least_entry_bytes = 16;

 private:
  struct Slot {
    union {
      Word only_word;
      const Word* record;  // the length, then the words
    };
    std::uint32_t tag;  // part of the hash; 0 in an empty slot
    std::uint32_t value;
  };
  static_assert(sizeof(Slot) == least_entry_bytes);

  // Open addressing with linear probing, behind a lock of its own.
  struct alignas(64) Stripe {
    explicit Stripe(Budget& budget) : slots(budget, 0) {}
    tbb::spin_mutex mutex;
    ZeroedArray<Slot> slots;
    std::size_t entries = 0;
    std::vector<ZeroedArray<Word>> chunks;  // of records
    std::span<Word> free_words;
    std::size_t record_words = 0;
  };

  struct Address {
    Stripe& stripe;
    std::uint32_t tag;
  };
  Address address_of(Key key);
  static Slot& probe(Address address, Key key);
  void grow(Stripe& stripe);
  const Word* store(Stripe& stripe, Key key);

  Budget& budget_;
  std::deque<Stripe> stripes_;
  std::size_t stripe_mask_;
};

}  // namespace pg
