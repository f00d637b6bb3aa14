// The searches that are tried on one game, and the one rule for a search that runs out of memory:
// it starts again on half the threads, since each takes working space and may solve positions that
// prove not to be needed. On one thread, or at a Shortage, it has failed, and the next search may
// try.
#pragma once

#include <tbb/task_arena.h>

#include <functional>
#include <optional>
#include <utility>

#include "engine/search/shortage.hpp"
#include "engine/search/workers.hpp"

namespace pg {

template <class Answer>
class Attempts {
 public:
  // Gives nothing if it gives up. It may throw OverBudget.
  using Search = std::function<std::optional<Answer>()>;

  explicit Attempts(const Budget& budget) : budget_(budget) {}

  bool answered() const { return answer_.has_value(); }
  // Whether a search is known to need more than the limit, and how much.
  bool need_is_known() const { return shortage_.has_figures(); }

  // Runs the search, unless an earlier one has answered. Returns answered().
  bool run(const Search& search) {
    for (int threads = worker_count(); !answered() && threads > 0; threads /= 2) {
      const std::uint64_t before = budget_.positions();
      const bool is_final = run_on(threads, search);
      shortage_.solved = budget_.positions() - before;
      if (is_final) break;
    }
    return answered();
  }

  // Notes that a search would not fit.
  void rule_out(Shortage shortage) {
    shortage.solved = shortage_.solved;
    if (shortage.has_figures() || !need_is_known()) shortage_ = shortage;
  }

  // Without an answer, throws the last Shortage that has figures, or else the last.
  Answer take_answer() {
    if (!answer_) throw Shortage(shortage_);
    return std::move(*answer_);
  }

 private:
  // Returns false if fewer threads might fare better.
  bool run_on(int threads, const Search& search) {
    try {
      answer_ = threads == worker_count() ? search() : tbb::task_arena(threads).execute(search);
    } catch (const Shortage& shortage) {
      rule_out(shortage);
    } catch (const OverBudget&) {
      return false;
    }
    return true;
  }

  const Budget& budget_;
  std::optional<Answer> answer_;
  Shortage shortage_;
};

}  // namespace pg
