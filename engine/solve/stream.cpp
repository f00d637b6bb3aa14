// The stream goes by rounds: one round passes through a pipeline while the next is read. Silent
// input ends a round early, so the reader waits only when nothing is left to deliver.
#include "engine/solve/stream.hpp"

#include <tbb/task_arena.h>
#include <tbb/task_group.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <exception>
#include <memory>
#include <new>
#include <span>
#include <utility>
#include <vector>

#include "engine/base/budget.hpp"
#include "engine/base/pipeline.hpp"
#include "engine/base/silent_input.hpp"
#include "engine/base/tuning.hpp"

namespace pg {
namespace {

struct StreamSlot {
  PosetRecord record;
  Delivery delivery{};
  bool needs_all_memory = false;
};

bool is_lack_of_memory(const std::exception_ptr& failure) {
  try {
    std::rethrow_exception(failure);
  } catch (const ResourceError&) {
    return true;
  } catch (const std::bad_alloc&) {
    return true;
  } catch (...) {
    return false;
  }
}

// On cache lines apart from the reader's.
class alignas(64) RoundSolver {
 public:
  RoundSolver(const StreamSteps& steps, const SolveOptions& options, const RunControl& control)
      : steps_(steps), alone_(options), each_(control) {
    if (alone_.memory == 0) alone_.memory = default_memory_limit();
    each_.on_progress = [this, &control](const Progress& positions) {
      if (abandoned_) throw Stopped();
      control.report(delivered_ == 0 ? positions
                                     : Progress{"posets", static_cast<double>(delivered_)});
    };
  }

  void solve(std::span<StreamSlot> round) {
    for (undelivered_ = round; !undelivered_.empty();) {
      each_.throw_if_stopped();
      solve_side_by_side();
      while (!undelivered_.empty() && undelivered_.front().needs_all_memory) {
        undelivered_.front().delivery = steps_.work(undelivered_.front().record, alone_, each_);
        deliver_solved(undelivered_);
      }
    }
  }

 private:
  using Batch = std::span<StreamSlot>;

  // Until the round ends, a stop comes or a record fails. Batches shrink towards the end, so that
  // the threads finish together.
  void solve_side_by_side() {
    const std::size_t at_once =
        std::min<std::size_t>(tbb::this_task_arena::max_concurrency(), undelivered_.size());
    SolveOptions share = alone_;
    share.memory = std::max<std::uint64_t>(alone_.memory / at_once, 1);
    Batch untaken = undelivered_;
    std::atomic<bool> halted = false;
    const auto next = [&]() -> std::optional<Batch> {
      if (untaken.empty() || halted) return std::nullopt;
      const std::size_t size = std::min(batch_size_.load(), untaken.size() / at_once / 2 + 1);
      return std::exchange(untaken, untaken.subspan(size)).first(size);
    };
    const auto work = [&](Batch batch) {
      const auto start = std::chrono::steady_clock::now();
      const auto is_solved = [&](StreamSlot& slot) { return try_to_solve(slot, share); };
      if (!std::ranges::all_of(batch, is_solved)) halted = true;
      return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    };
    const auto take = [&](Batch batch, double seconds) {
      if (!steps_.one_by_one) fit_batch_size(seconds / static_cast<double>(batch.size()));
      deliver_solved({undelivered_.data(), std::to_address(batch.end())});
    };
    run_in_order(next, work, take, tuning::stream_batches_per_thread);
  }

  // A failure that more memory would not mend becomes the delivery, and so is thrown in its turn.
  bool try_to_solve(StreamSlot& slot, const SolveOptions& share) const {
    if (slot.needs_all_memory || abandoned_ || each_.stop_requested()) return false;
    try {
      if (!slot.delivery) slot.delivery = steps_.work(slot.record, share, each_);
      return true;
    } catch (...) {
      const std::exception_ptr failure = std::current_exception();
      slot.needs_all_memory = share.memory < alone_.memory && is_lack_of_memory(failure);
      if (!slot.needs_all_memory) slot.delivery = [failure] { std::rethrow_exception(failure); };
      return false;
    }
  }

  void fit_batch_size(double seconds_each) {
    const double most = 2 * static_cast<double>(batch_size_);
    batch_size_ = static_cast<std::size_t>(
        std::clamp(tuning::stream_batch_seconds / seconds_each, 1.0, most));
  }

  // `idle` is a start of what is undelivered, on which no thread works.
  void deliver_solved(Batch idle) {
    try {
      std::size_t count = 0;
      for (; count < idle.size() && idle[count].delivery; ++count) {
        // The record stays for the reader to free, since another thread would take malloc's lock.
        std::exchange(idle[count].delivery, {})();
      }
      undelivered_ = undelivered_.subspan(count);
      if (steps_.after_deliveries) steps_.after_deliveries();
      if ((delivered_ += count) > 1) each_.report({});
    } catch (...) {
      abandoned_ = true;
      throw;
    }
  }

  const StreamSteps& steps_;
  SolveOptions alone_;
  RunControl each_;
  Batch undelivered_;
  std::atomic<std::size_t> batch_size_ = 1;
  std::atomic<std::uint64_t> delivered_ = 0;
  std::atomic<bool> abandoned_ = false;  // a delivery has failed, so the running solves are useless
};

class RoundReader {
 public:
  RoundReader(const StreamSteps& steps, const SolveOptions& options, const RunControl& control)
      : solver_(steps, options, control), steps_(steps), control_(control) {}

  void run() {
    std::exception_ptr failure;
    try {
      while (read_round()) start_solving();
    } catch (...) {
      failure = std::current_exception();
    }
    catch_up();
    if (failure) std::rethrow_exception(failure);
  }

 private:
  // Returns false at the end of the input. The first rounds are short, so that work starts soon.
  bool read_round() {
    const OnSilentInput meanwhile([this] {
      catch_up();
      control_.throw_if_stopped();
    });
    const std::size_t size = round_per_thread_ * tbb::this_task_arena::max_concurrency();
    round_per_thread_ = std::min(2 * round_per_thread_, tuning::largest_round_per_thread);
    for (std::size_t text = 0; read_.size() < size && text < tuning::most_round_text;) {
      std::optional<PosetRecord> record = steps_.next_record();
      control_.throw_if_stopped();  // the same signal may have ended the writer, inside this record
      if (!record) return false;
      text += record->text.size();
      read_.push_back({std::move(*record)});
    }
    return true;
  }

  // If the round before fails, what has been read is dropped.
  void start_solving() {
    try {
      solving_.wait();
    } catch (...) {
      read_.clear();
      throw;
    }
    std::swap(read_, being_solved_);
    if (!being_solved_.empty()) solving_.run([this] { solver_.solve(being_solved_); });
    read_.clear();  // only now, so that no thread waits for it
  }

  void catch_up() {
    start_solving();
    solving_.wait();
  }

  RoundSolver solver_;
  const StreamSteps& steps_;
  const RunControl& control_;
  std::size_t round_per_thread_ = tuning::first_round_per_thread;
  std::vector<StreamSlot> read_;
  std::vector<StreamSlot> being_solved_;
  tbb::task_group solving_;
};

}  // namespace

void solve_stream(const StreamSteps& steps, const SolveOptions& options,
                  const RunControl& control) {
  control.run([&] {
    // An arena of its own ends the caller's isolation, under which it could not help in a solve.
    tbb::task_arena(tbb::this_task_arena::max_concurrency()).execute([&] {
      RoundReader(steps, options, control).run();
    });
  });
}

}  // namespace pg
