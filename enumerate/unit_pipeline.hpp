// Runs work units on all threads, and hands on their results in the order of the units.
//
// What has been handed on is thus always a prefix of the list: one number tells a checkpoint how
// far the work has got, and no output depends on the threads.
#pragma once

#include <tbb/enumerable_thread_specific.h>
#include <tbb/parallel_pipeline.h>

#include <atomic>
#include <exception>
#include <optional>
#include <utility>

#include "engine/base/run_control.hpp"
#include "enumerate/work_units.hpp"

namespace pg {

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

 private:
  std::atomic<bool> failed_ = false;
  std::exception_ptr exception_;
};

// next_batch() runs one call at a time, until it gives an empty batch. work(worker, batch) runs in
// parallel, with one Worker from make_worker() a thread. take(batch, result) runs one call at a
// time, in order. An exception from any of them ends the run.
//
// `batches_per_thread` is how far the other threads may run ahead of one that is held up.
template <class NextBatch, class MakeWorker, class Work, class Take>
void run_batches(const NextBatch& next_batch, const MakeWorker& make_worker, const Work& work,
                 const Take& take, int batches_per_thread, const RunControl& control) {
  using Worker = decltype(make_worker());
  using Result = std::invoke_result_t<Work, Worker&, const UnitBatch&>;
  using Finished = std::pair<UnitBatch, Result>;
  tbb::enumerable_thread_specific<Worker> workers(make_worker);
  FirstFailure failure;

  const auto hand_out = [&](tbb::flow_control& flow) {
    UnitBatch batch;
    failure.unless_failed([&] { batch = next_batch(); });
    if (batch.empty()) flow.stop();
    return batch;
  };
  const auto run_batch = [&](UnitBatch batch) {
    Result result{};
    failure.unless_failed([&] { result = work(workers.local(), batch); });
    return Finished(std::move(batch), std::move(result));
  };
  const auto hand_on = [&](Finished finished) {
    failure.unless_failed([&] { take(finished.first, finished.second); });
  };
  control.run([&] {
    // A context of its own: were the caller's task group cancelled, the list would end early.
    tbb::task_group_context context(tbb::task_group_context::isolated);
    tbb::parallel_pipeline(
        control.thread_count() * batches_per_thread,
        tbb::make_filter<void, UnitBatch>(tbb::filter_mode::serial_in_order, hand_out) &
            tbb::make_filter<UnitBatch, Finished>(tbb::filter_mode::parallel, run_batch) &
            tbb::make_filter<Finished, void>(tbb::filter_mode::serial_in_order, hand_on),
        context);
  });
  failure.rethrow();
}

}  // namespace pg
