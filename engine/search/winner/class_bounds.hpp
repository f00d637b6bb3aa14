// Bounds on the values of isomorphism classes. A canonical form costs as much as many positions,
// so a thread asks for forms only at the sizes at which they have been paying.
#pragma once

#include <tbb/concurrent_vector.h>

#include <atomic>
#include <cstdint>
#include <mutex>
#include <span>
#include <vector>

#include "engine/search/form_record.hpp"
#include "engine/search/position_table.hpp"
#include "engine/search/winner/bound_table.hpp"

namespace pg {

// One class's bound, or none.
class ClassEntry {
 public:
  ClassEntry() = default;
  explicit ClassEntry(std::atomic<std::uint16_t>& code) : code_(&code) {}

  explicit operator bool() const { return code_ != nullptr; }
  Bound bound() const { return {code_ != nullptr ? code_->load() : std::uint16_t{0}}; }
  void raise(Bound better) const {
    for (Bound old = bound(); code_ != nullptr && old.code < better.code;) {
      if (code_->compare_exchange_weak(old.code, better.code)) return;
    }
  }

 private:
  std::atomic<std::uint16_t>* code_ = nullptr;
};

// Shared by the threads.
class ClassBounds {
 public:
  ClassBounds(Budget& budget, int threads) : numbers_(budget, threads), memory_(budget) {}

  ClassEntry find(PositionTable::Key form);
  // Finds the form's entry, or makes one. Throws OverBudget.
  ClassEntry add(PositionTable::Key form);

 private:
  PositionTable numbers_;
  tbb::concurrent_vector<std::atomic<std::uint16_t>> codes_;  // by number; they never move
  std::mutex reserving_;
  Reservation memory_;
};

// Working space for one thread.
class ClassFinder {
 public:
  using Word = ElementSet::Word;

  ClassFinder(const PrimeGame& game, ClassBounds& classes, std::uint32_t trial_period,
              Budget& budget);

  // The class of a down-set of `size` elements, if that seems worth finding. Throws OverBudget.
  ClassEntry find(std::span<const Word> downset, std::size_t size);
  // After a class was found, as in CanonicalForm.
  bool fold(std::span<Word> downset);
  void drop_repeated_moves(std::span<Word> moves) const { forms_.drop_repeated_moves(moves); }

 private:
  ClassBounds& classes_;
  CanonicalForm forms_;
  std::vector<Word> key_;
  FormRecord record_;
  std::size_t size_ = 0;  // of the last down-set
};

}  // namespace pg
