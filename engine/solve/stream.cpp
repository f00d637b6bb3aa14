// The stream goes by rounds: one round is solved and delivered while the next is read. Rounds grow
// while they are quick, so that tiny posets cost little to schedule and large ones appear promptly.
#include "engine/solve/stream.hpp"

#include <tbb/parallel_for.h>
#include <tbb/parallel_invoke.h>
#include <tbb/task_arena.h>

#include <chrono>
#include <exception>

#include "engine/base/budget.hpp"

namespace pg {
namespace {

constexpr std::size_t most_records_per_thread = 1024;
constexpr std::size_t most_round_text = 1 << 20;
constexpr std::chrono::milliseconds quick_round{100};

struct Round {
  std::vector<PosetRecord> records;
  bool last = false;
  std::exception_ptr read_failure;  // comes after the records
};

Round read_round(const StreamSteps& steps, std::size_t most_records) {
  Round round;
  try {
    for (std::size_t text = 0; round.records.size() < most_records && text < most_round_text;) {
      std::optional<PosetRecord> record = steps.next_record();
      round.last = !record;
      if (round.last) break;
      text += record->text.size();
      round.records.push_back(std::move(*record));
    }
  } catch (...) {
    round.last = true;
    round.read_failure = std::current_exception();
  }
  return round;
}

void solve_round(const Round& round, const StreamSteps& steps, const SolveOptions& alone,
                 const RunControl& control, std::atomic<std::uint64_t>& delivered) {
  const std::size_t count = round.records.size();
  const auto at_once = std::min<std::size_t>(count, tbb::this_task_arena::max_concurrency());
  std::vector<Delivery> deliveries(count);
  if (at_once > 1) {
    SolveOptions shared = alone;
    shared.memory = std::max<std::uint64_t>(alone.memory / at_once, 1);
    tbb::parallel_for(tbb::blocked_range<std::size_t>(0, count), [&](const auto& range) {
      // Isolated, so that a thread waiting inside one solve does not start another.
      tbb::this_task_arena::isolate([&] {
        try {
          for (std::size_t i = range.begin(); i < range.end(); ++i) {
            deliveries[i] = steps.work(round.records[i], shared, control);
          }
        } catch (const std::exception&) {
          // What is left undone runs alone below, where a lasting failure is thrown in its turn.
        }
      });
    });
  }
  for (std::size_t i = 0; i < count; ++i) {
    if (!deliveries[i]) deliveries[i] = steps.work(round.records[i], alone, control);
    deliveries[i]();
    ++delivered;
  }
  if (steps.after_deliveries) steps.after_deliveries();
  if (delivered > 1) control.report({});
  control.throw_if_stopped();
  if (round.read_failure) std::rethrow_exception(round.read_failure);
}

void solve_rounds(const StreamSteps& steps, const SolveOptions& options,
                  const RunControl& control) {
  std::atomic<std::uint64_t> delivered = 0;
  const RunControl each = {
      control.threads, control.stop, [&](const Progress& positions) {
        control.report(delivered == 0 ? positions
                                      : Progress{"posets", static_cast<double>(delivered)});
      }};
  SolveOptions alone = options;
  if (alone.memory == 0) alone.memory = default_memory_limit();
  const std::size_t threads = tbb::this_task_arena::max_concurrency();
  std::size_t records_per_thread = 2;
  Round round = read_round(steps, 1);
  while (!round.last) {
    Round next;
    const std::size_t next_size = threads * records_per_thread;
    tbb::parallel_invoke(
        [&] { next = read_round(steps, next_size); },
        [&] {
          const auto start = std::chrono::steady_clock::now();
          solve_round(round, steps, alone, each, delivered);
          const bool quick = std::chrono::steady_clock::now() - start < quick_round;
          records_per_thread = std::clamp<std::size_t>(
              quick ? records_per_thread * 2 : records_per_thread / 2, 2, most_records_per_thread);
        });
    round = std::move(next);
  }
  solve_round(round, steps, alone, each, delivered);
}

}  // namespace

void solve_stream(const StreamSteps& steps, const SolveOptions& options,
                  const RunControl& control) {
  control.run([&] { solve_rounds(steps, options, control); });
}

}  // namespace pg
