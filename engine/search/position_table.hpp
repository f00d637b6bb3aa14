// A hash table from strings of words to numbers, for many threads at once. It keeps whole keys, so
// a hash never stands in for a position. Threads that only read never disturb each other.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "engine/poset/element_set.hpp"
#include "engine/search/stripes.hpp"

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

  // For one thread, or for the `threads` of one arena.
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

    bool operator==(const Slot& other) const { return tag == other.tag; }
  };
  using Slots = Stripes<Slot>;

  // The keys of more than one word, for one stripe and under its lock.
  struct alignas(64) Records {
    const Word* store(Key key, Budget& budget);

    std::vector<ZeroedArray<Word>> chunks;
    std::span<Word> free_words;
    std::size_t used_words = 0;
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
  static Probe probe(const Slots::Block& block, std::uint32_t tag, Key key);

  Budget& budget_;
  std::size_t readers_;  // a power of two
  std::vector<Records> records_;
  Slots slots_;
};

}  // namespace pg
