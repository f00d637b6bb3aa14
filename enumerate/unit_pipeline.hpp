// Runs work units on all threads, and hands on their results in the order of the units.
//
// What has been handed on is thus always a prefix of the list: one number tells a checkpoint how
// far the work has got, and no output depends on the threads.
#pragma once

#include <tbb/enumerable_thread_specific.h>
#include <tbb/parallel_pipeline.h>
#include <tbb/task_arena.h>

#include <atomic>
#include <exception>
#include <optional>
#include <utility>
#include <vector>

#include "enumerate/work_units.hpp"

namespace pg {

// Light units travel together, so that each task is worth its overhead.
using UnitBatch = std::vector<WorkUnit>;

struct PipelineShape {
  std::uint64_t batch_weight;
  // How far the other threads may run ahead of one that is held up by a heavy batch.
  int batches_per_thread;
};

// Keeps the first exception of a pipeline and lets the rest drain. One that reached oneTBB would
// leak the batches that are waiting.
class FirstFailure {
 public:
  template <class Step>
  void unless_failed(const Step& step) {
    if (failed_) return;
    try {
      step();
    } catch (...) {
      if (!failed_.exchange(true)) exception_ = std::current_exception();
    }
  }

  void rethrow() const {
    if (exception_) std::rethrow_exception(exception_);
  }
  explicit operator bool() const { return failed_; }

 private:
  std::atomic<bool> failed_ = false;
  std::exception_ptr exception_;
};

// work(worker, batch) runs in parallel, with one Worker from make_worker() a thread. It should
// return early once `stop` is set. take(batch, result) runs one call at a time, in order, and
// never gets a result that may have been cut short; it may set `stop` too.
template <class MakeWorker, class Work, class Take>
void run_units(UnitSource& source, PipelineShape shape, const std::atomic<bool>& stop,
               const MakeWorker& make_worker, const Work& work, const Take& take) {
  using Worker = decltype(make_worker());
  using Result = std::invoke_result_t<Work, Worker&, const UnitBatch&>;
  using Finished = std::pair<UnitBatch, Result>;
  tbb::enumerable_thread_specific<Worker> workers(make_worker);
  FirstFailure failure;

  const auto next_batch = [&](tbb::flow_control& flow) {
    UnitBatch batch;
    for (std::uint64_t weight = 0; batch.empty() || weight < shape.batch_weight;) {
      const std::optional<WorkUnit> unit = source.next(stop);
      if (!unit) break;
      weight += unit->weight;
      batch.push_back(*unit);
    }
    if (batch.empty() || failure) flow.stop();
    return batch;
  };
  const auto run_batch = [&](UnitBatch batch) {
    Result result{};
    failure.unless_failed([&] { result = work(workers.local(), batch); });
    return Finished(std::move(batch), std::move(result));
  };
  const auto hand_on = [&](Finished finished) {
    if (!stop) failure.unless_failed([&] { take(finished.first, finished.second); });
  };
  tbb::parallel_pipeline(
      tbb::this_task_arena::max_concurrency() * shape.batches_per_thread,
      tbb::make_filter<void, UnitBatch>(tbb::filter_mode::serial_in_order, next_batch) &
          tbb::make_filter<UnitBatch, Finished>(tbb::filter_mode::parallel, run_batch) &
          tbb::make_filter<Finished, void>(tbb::filter_mode::serial_in_order, hand_on));
  failure.rethrow();
}

}  // namespace pg
