// The memory of a hash table for many threads at once, within a budget. Each stripe is open
// addressed with linear probing, has a lock for writers, and grows by itself, so growing needs
// little room. Reading takes no lock.
#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

#include "engine/base/budget.hpp"

namespace pg {

// An entry is `stride` cells, and is unused while its first is Cell{}.
template <class Cell>
class Stripes {
 public:
  struct Block {
    // Where probing starts. It goes by the high bits of the hash.
    std::size_t home(std::uint64_t hash) const {
      return static_cast<std::size_t>(static_cast<__uint128_t>(hash) * capacity >> 64);
    }
    std::size_t next(std::size_t place) const { return place + 1 == capacity ? 0 : place + 1; }

    std::size_t capacity;  // in entries
    ZeroedArray<Cell> cells;
  };

  // Keeps the blocks in place while it lives. Each thread has at most one, and briefly.
  class Reader {
   public:
    Reader(Stripes& stripes, std::size_t thread)
        : stripes_(stripes), visits_(stripes.visits_[thread].count) {
      ++visits_;
    }
    Reader(const Reader&) = delete;
    Reader& operator=(const Reader&) = delete;
    ~Reader() {
      visits_.store(visits_.load(std::memory_order_relaxed) + 1, std::memory_order_release);
    }

    const Block& block(std::size_t stripe) const { return *stripes_.readable_[stripe]; }

   private:
    const Stripes& stripes_;
    std::atomic<std::uint64_t>& visits_;
  };

  Stripes(std::size_t count, std::size_t stride, std::size_t threads, Budget& budget)
      : stride_(stride),
        budget_(budget),
        empty_{1, {budget, stride}},
        stripes_(count),
        readable_(count),
        visits_(threads) {
    for (auto& block : readable_) block.store(&empty_, std::memory_order_relaxed);
  }

  // Calls change(block) under the stripe's lock, with room for one more entry. It returns whether
  // it has added one, and so does this. hash_of(entry) is for growing. The thread must have no
  // Reader. Throws OverBudget.
  template <class HashOf, class Change>
  bool write(std::size_t number, const HashOf& hash_of, const Change& change) {
    Stripe& stripe = stripes_[number];
    const std::lock_guard lock(stripe.writing);
    if (stripe.entries >= readable_[number].load()->capacity / 4 * 3) grow(number, hash_of);
    const bool added = change(*stripe.block);
    if (added) ++stripe.entries;
    return added;
  }

 private:
  struct alignas(64) Stripe {
    std::mutex writing;
    std::size_t entries = 0;
    std::unique_ptr<Block> block;
  };
  struct alignas(64) Visits {
    std::atomic<std::uint64_t> count = 0;  // odd while the thread has a Reader
  };

  template <class HashOf>
  void grow(std::size_t number, const HashOf& hash_of) {
    const Block& old = *readable_[number];
    const std::size_t capacity = old.capacity * 3 / 2 + 8;
    auto larger = std::make_unique<Block>(Block{capacity, {budget_, capacity * stride_}});
    for (const Cell* entry = old.cells.begin(); entry != old.cells.end(); entry += stride_) {
      if (*entry == Cell{}) continue;
      std::size_t place = larger->home(hash_of(entry));
      while (larger->cells[place * stride_] != Cell{}) place = larger->next(place);
      std::copy_n(entry, stride_, &larger->cells[place * stride_]);
    }
    readable_[number] = larger.get();
    // The old block must outlive the readers that may have seen it.
    for (const Visits& visits : visits_) {
      const std::uint64_t count = visits.count;
      while (count % 2 == 1 && visits.count == count) std::this_thread::yield();
    }
    stripes_[number].block = std::move(larger);
  }

  std::size_t stride_;
  Budget& budget_;
  Block empty_;  // what a stripe shows before it first grows
  std::vector<Stripe> stripes_;
  std::vector<std::atomic<const Block*>> readable_;  // apart from what writers keep changing
  std::vector<Visits> visits_;
};

}  // namespace pg
