// The stream goes by rounds: one round is solved and delivered while the next is read. Rounds grow
// while they are quick, so that tiny posets cost little to schedule and large ones appear promptly.
// Silent input ends a round early, so the reader waits only when nothing is left to deliver.
#include "engine/solve/stream.hpp"

#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>
#include <tbb/task_group.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <exception>
#include <utility>
#include <vector>

#include "engine/base/budget.hpp"
#include "engine/base/silent_input.hpp"

namespace pg {
namespace {

constexpr std::size_t most_records_per_thread = 1024;
constexpr std::size_t most_round_text = 1 << 20;
constexpr std::chrono::milliseconds quick_round{100};

class Rounds {
 public:
  Rounds(const StreamSteps& steps, const SolveOptions& options, const RunControl& control)
      : steps_(steps), alone_(options), each_(control) {
    if (alone_.memory == 0) alone_.memory = default_memory_limit();
    each_.on_progress = [this, &control](const Progress& positions) {
      control.report(delivered_ == 0 ? positions
                                     : Progress{"posets", static_cast<double>(delivered_)});
    };
  }

  void run() {
    std::exception_ptr failure;
    try {
      while (std::optional<PosetRecord> record = read()) {
        next_text_ += record->text.size();
        next_.push_back(std::move(*record));
        if (next_.size() >= next_size_ || next_text_ >= most_round_text) start_next();
      }
    } catch (...) {
      failure = std::current_exception();
    }
    catch_up();
    if (failure) std::rethrow_exception(failure);
  }

 private:
  std::optional<PosetRecord> read() {
    const OnSilentInput meanwhile([this] {
      catch_up();
      each_.throw_if_stopped();
    });
    std::optional<PosetRecord> record = steps_.next_record();
    each_.throw_if_stopped();  // the same signal may have ended the writer, inside this record
    return record;
  }

  // If the current round fails, the next one is dropped.
  void start_next() {
    std::vector<PosetRecord> records = std::exchange(next_, {});
    next_text_ = 0;
    solving_.wait();
    if (records.empty()) return;
    next_size_ = threads_ * records_per_thread_;
    solving_.run([this, round = std::move(records)] {
      const auto start = std::chrono::steady_clock::now();
      solve_and_deliver(round);
      const bool quick = std::chrono::steady_clock::now() - start < quick_round;
      records_per_thread_ = std::clamp<std::size_t>(
          quick ? records_per_thread_ * 2 : records_per_thread_ / 2, 2, most_records_per_thread);
    });
  }

  void catch_up() {
    start_next();
    solving_.wait();
  }

  Delivery work_on(const PosetRecord& record, const SolveOptions& options) const {
    each_.throw_if_stopped();
    return steps_.work(record, options, each_);
  }

  void solve_and_deliver(const std::vector<PosetRecord>& round) {
    std::vector<Delivery> deliveries(round.size());
    if (const std::size_t at_once = std::min(round.size(), threads_); at_once > 1) {
      SolveOptions shared = alone_;
      shared.memory = std::max<std::uint64_t>(alone_.memory / at_once, 1);
      tbb::parallel_for(tbb::blocked_range<std::size_t>(0, round.size()), [&](const auto& range) {
        // Isolated, so that a thread waiting inside one solve does not start another.
        tbb::this_task_arena::isolate([&] {
          try {
            for (std::size_t i = range.begin(); i < range.end(); ++i) {
              deliveries[i] = work_on(round[i], shared);
            }
          } catch (const std::exception&) {
            // What is left undone runs alone below, where a lasting failure is thrown in its turn.
          }
        });
      });
    }
    for (std::size_t i = 0; i < round.size(); ++i) {
      if (!deliveries[i]) deliveries[i] = work_on(round[i], alone_);
      deliveries[i]();
      ++delivered_;
    }
    if (steps_.after_deliveries) steps_.after_deliveries();
    if (delivered_ > 1) each_.report({});
  }

  const StreamSteps& steps_;
  SolveOptions alone_;
  RunControl each_;
  const std::size_t threads_ = tbb::this_task_arena::max_concurrency();

  std::vector<PosetRecord> next_;
  std::size_t next_text_ = 0;
  std::size_t next_size_ = 1;

  // These belong to the round that is being solved, on cache lines apart from the reader's.
  alignas(64) std::size_t records_per_thread_ = 2;
  std::atomic<std::uint64_t> delivered_ = 0;
  tbb::task_group solving_;
};

}  // namespace

void solve_stream(const StreamSteps& steps, const SolveOptions& options,
                  const RunControl& control) {
  control.run([&] { Rounds(steps, options, control).run(); });
}

}  // namespace pg
