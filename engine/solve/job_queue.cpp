// Workers take the jobs in order, and whoever finishes the oldest delivers. A worker with nothing
// to take leaves, which frees its thread to help inside the solves that still run.
#include "engine/solve/job_queue.hpp"

#include <tbb/task_arena.h>
#include <tbb/task_group.h>

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <deque>
#include <exception>
#include <mutex>
#include <utility>

#include "engine/base/budget.hpp"

namespace pg {
namespace {

constexpr std::size_t jobs_ahead_per_thread = 64;

class JobQueue {
 public:
  JobQueue(const std::function<std::optional<SolveJob>()>& next_job, const SolveOptions& options,
           const RunControl& control)
      : next_job_(next_job), alone_(options), each_(control) {
    if (alone_.memory == 0) alone_.memory = default_memory_limit();
    each_.on_progress = [this, &control](const Progress& positions) {
      if (abandoned_) throw Stopped();
      control.report(delivered_ == 0 ? positions
                                     : Progress{"posets", static_cast<double>(delivered_)});
    };
  }

  void run() {
    for (fetch(); !slots_.empty();) {
      at_once_ = std::min(threads_, slots_.size());
      if (at_once_ > 1) {
        run_side_by_side();
      } else {
        taken_ = 1;
      }
      // What was taken and is not solved has failed with its share, or has no need to share.
      for (; taken_ > 0; deliver()) slots_.front().delivery = slots_.front().job(alone_, each_);
    }
    if (fetch_failure_) std::rethrow_exception(fetch_failure_);
  }

 private:
  struct Slot {
    SolveJob job;
    Delivery delivery{};
  };

  void fetch() {
    try {
      while (!ended_ && slots_.size() < jobs_ahead_per_thread * threads_) {
        each_.throw_if_stopped();
        std::optional<SolveJob> job = next_job_();
        ended_ = !job;
        if (job) slots_.push_back({std::move(*job)});
      }
    } catch (...) {
      ended_ = true;
      fetch_failure_ = std::current_exception();
    }
  }

  void deliver() {
    for (; !slots_.empty() && slots_.front().delivery; --taken_, ++delivered_) {
      // Taken out first: if it throws, no other worker may deliver past it.
      std::exchange(slots_.front().delivery, nullptr)();
      slots_.pop_front();
    }
    if (delivered_ > 1) each_.report({});
    fetch();
  }

  // Until the jobs end, or one fails.
  void run_side_by_side() {
    shared_ = alone_;
    shared_.memory = std::max<std::uint64_t>(alone_.memory / at_once_, 1);
    halted_ = false;
    workers_ = 1;
    group_.run_and_wait([this] { work(); });
    if (delivery_failure_) std::rethrow_exception(delivery_failure_);
  }

  void work() {
    std::unique_lock lock(mutex_);
    while (!halted_ && taken_ < slots_.size()) {
      Slot& slot = slots_[taken_++];
      for (std::size_t left = slots_.size() - taken_; left > 0 && workers_ < at_once_; --left) {
        ++workers_;
        group_.run([this] { work(); });
      }
      lock.unlock();
      Delivery delivery = attempt(slot.job);
      lock.lock();
      if (abandoned_) break;
      halted_ |= !delivery;
      slot.delivery = std::move(delivery);
      try {
        deliver();
      } catch (...) {
        halted_ = abandoned_ = true;
        delivery_failure_ = std::current_exception();
      }
    }
    --workers_;
  }

  // Empty if the job fails. It then runs alone, where a lasting failure is thrown in its turn.
  Delivery attempt(const SolveJob& job) const {
    try {
      // Isolated, so that a thread waiting inside one solve does not start another.
      return tbb::this_task_arena::isolate([&] { return job(shared_, each_); });
    } catch (const std::exception&) {
      return nullptr;
    }
  }

  const std::function<std::optional<SolveJob>()>& next_job_;
  SolveOptions alone_;
  SolveOptions shared_;
  RunControl each_;
  const std::size_t threads_ = tbb::this_task_arena::max_concurrency();
  std::size_t at_once_ = 1;
  std::atomic<std::uint64_t> delivered_ = 0;
  std::atomic<bool> abandoned_ = false;  // a delivery has failed, so the running solves are useless

  std::mutex mutex_;        // for what follows, while there are workers
  std::deque<Slot> slots_;  // from the next to deliver
  std::size_t taken_ = 0;   // the first so many slots have been started
  std::size_t workers_ = 0;
  bool halted_ = false;
  bool ended_ = false;
  std::exception_ptr fetch_failure_;
  std::exception_ptr delivery_failure_;
  tbb::task_group group_;
};

}  // namespace

void solve_jobs(const std::function<std::optional<SolveJob>()>& next_job,
                const SolveOptions& options, const RunControl& control) {
  control.run([&] {
    // An arena of its own ends the caller's isolation, under which it could not help in a solve.
    tbb::task_arena(control.thread_count()).execute([&] {
      JobQueue(next_job, options, control).run();
    });
  });
}

}  // namespace pg
