// A Bloom filter of hashes for many threads at once, which errs both ways: it starts afresh, four
// times as large, whenever it fills. So it can only suggest what to look up first.
#pragma once

#include <atomic>
#include <cstdint>
#include <forward_list>
#include <mutex>

#include "engine/base/budget.hpp"
#include "engine/base/tuning.hpp"

namespace pg {

class HintFilter {
 public:
  explicit HintFilter(Budget& budget) : budget_(budget) { start_afresh(tuning::least_hint_words); }

  void prefetch(std::uint64_t hash) const { __builtin_prefetch(&word_of(*newest_, hash)); }
  bool suggests(std::uint64_t hash) const { return has(word_of(*newest_, hash), hash); }

  // Throws OverBudget.
  void add(std::uint64_t hash) {
    const Words& words = *newest_;
    std::uint64_t& word = word_of(words, hash);
    if (has(word, hash)) return;
    std::atomic_ref(word).fetch_or(bits_of(hash), std::memory_order_relaxed);
    if (++added_ < tuning::hints_per_word * words.size()) return;
    const std::lock_guard lock(growing_);
    if (newest_ == &words) start_afresh(4 * words.size());
  }

 private:
  using Words = ZeroedArray<std::uint64_t>;

  static std::uint64_t& word_of(const Words& words, std::uint64_t hash) {
    return words[hash >> 18 & (words.size() - 1)];
  }
  static std::uint64_t bits_of(std::uint64_t hash) {
    return 1ULL << hash % 64 | 1ULL << (hash >> 6) % 64 | 1ULL << (hash >> 12) % 64;
  }
  static bool has(std::uint64_t& word, std::uint64_t hash) {
    return (bits_of(hash) & ~std::atomic_ref(word).load(std::memory_order_relaxed)) == 0;
  }
  void start_afresh(std::size_t size) { newest_ = &all_.emplace_front(budget_, size); }

  Budget& budget_;
  std::mutex growing_;
  std::forward_list<Words> all_;  // a thread may still be reading an old one
  std::atomic<const Words*> newest_ = nullptr;
  alignas(64) std::atomic<std::uint64_t> added_ = 0;
};

}  // namespace pg
