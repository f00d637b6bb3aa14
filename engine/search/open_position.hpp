// The positions that the threads of a depth-first search are still solving. A thread that needs one
// joins it and takes some of its moves. When all are taken it repeats an unfinished one, and so
// finds where to help further down: no thread ever waits.
#pragma once

#include <tbb/spin_mutex.h>

#include <atomic>
#include <deque>
#include <span>
#include <vector>

#include "engine/base/budget.hpp"
#include "engine/poset/element_set.hpp"
#include "engine/poset/nimber_set.hpp"

namespace pg {

class alignas(64) OpenPosition {
 public:
  using Word = ElementSet::Word;

  OpenPosition(std::size_t words, Budget& budget);

  // These stay as they are until the last thread leaves.
  std::span<const Word> elements() const { return {sets_.data(), words_}; }
  std::span<const Word> form() const { return form_; }  // empty if it was not worked out

  // Notes the value that `move` leaves, unless it is ElementSet::none. Returns the next move from
  // `start` on, going round, or ElementSet::none once all values are in.
  Element next_move(Element move, Nimber value, Element start);
  Nimber mex();

 private:
  friend class OpenPositions;

  Word* untried() { return &sets_[words_]; }
  Word* unfinished() { return &sets_[2 * words_]; }
  Word* options() { return &sets_[3 * words_]; }
  Element first_from(const Word* set, Element start) const;

  tbb::spin_mutex mutex_;
  int threads_ = 0;
  const std::atomic<OpenPosition*>* listing_ = nullptr;  // where other threads would look for it
  std::size_t words_;
  std::vector<Word> sets_;  // the elements, and the three above
  std::vector<Word> form_;
  Reservation memory_;
};

class OpenPositions {
 public:
  using Word = ElementSet::Word;
  using Spares = std::vector<OpenPosition*>;  // one thread's

  OpenPositions(std::size_t words, int threads, Budget& budget);

  // Joins the position with this form, or without one with these elements, or else opens it with
  // these moves. Its elements may then be those of an isomorphic position. Throws OverBudget.
  OpenPosition& enter(std::span<const Word> elements, std::span<const Word> form,
                      std::span<const Word> moves, Spares& spares);
  static void leave(OpenPosition& position, Spares& spares);

 private:
  OpenPosition& open(std::span<const Word> elements, std::span<const Word> form,
                     std::span<const Word> moves, const std::atomic<OpenPosition*>& listing,
                     Spares& spares);

  std::size_t words_;
  Budget& budget_;
  Reservation memory_;
  std::vector<std::atomic<OpenPosition*>> by_hash_;  // a clash only leaves a position unshared
  tbb::spin_mutex growing_;
  std::deque<OpenPosition> all_;
};

}  // namespace pg
