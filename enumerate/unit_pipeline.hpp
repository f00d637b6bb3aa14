// Runs work units on all threads, and hands on their results in the order of the units.
#pragma once

#include <tbb/enumerable_thread_specific.h>

#include <optional>
#include <utility>

#include "engine/base/pipeline.hpp"
#include "engine/base/run_control.hpp"
#include "enumerate/work_units.hpp"

namespace pg {

// run_in_order until next_batch() gives an empty batch. work(worker, batch) gets one Worker from
// make_worker() a thread.
template <class NextBatch, class MakeWorker, class Work, class Take>
void run_batches(const NextBatch& next_batch, const MakeWorker& make_worker, const Work& work,
                 const Take& take, int batches_per_thread, const RunControl& control) {
  tbb::enumerable_thread_specific<decltype(make_worker())> workers(make_worker);
  const auto next = [&] {
    UnitBatch batch = next_batch();
    return batch.empty() ? std::nullopt : std::optional(std::move(batch));
  };
  const auto work_on = [&](const UnitBatch& batch) { return work(workers.local(), batch); };
  control.run([&] { run_in_order(next, work_on, take, batches_per_thread); });
}

}  // namespace pg
