#include "census/run/size_run.hpp"

#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <mutex>
#include <utility>

#include "census/tuning.hpp"
#include "enumerate/known_counts.hpp"

namespace pg {

SizeRun::SizeRun(CensusState& state, int threads, Audit& audit, KernelMaker kernel)
    : state_(state),
      threads_(threads),
      audit_(audit),
      kernel_(std::move(kernel)),
      source_(state.size, state.job.shard, state.next, state.job.method,
              Pruning(state.job.where, state.size)),
      admitted_posets_(state.tally.posets()),
      posets_left_(static_cast<std::int64_t>(posets_up_to(state.size) / state.job.shard.count -
                                             admitted_posets_)),
      values_(state.job.by, state.size) {}

// Each batch costs the adding of its rows, and the last ones leave threads idle. So batches shrink
// with the work that is left. The cap keeps saves and progress reports frequent.
// Of a class it is not known how much is left, so a batch stays a small share of what is done.
UnitBatch SizeRun::next_batch(const RunControl& control) {
  const std::int64_t cap = state_.job.method == Method::fast ? tuning::heaviest_fast_batch
                                                             : tuning::heaviest_nauty_batch;
  const std::int64_t weight =
      state_.job.where.has_conditions()
          ? std::min(listed_weight_ / threads_ / tuning::class_batches_per_thread, cap)
          : std::clamp(posets_left_ / threads_ / tuning::batches_per_thread,
                       cap / tuning::batch_weight_span, cap);
  UnitBatch batch = source_.next_batch(weight, control);
  for (const WorkUnit& unit : batch) listed_weight_ += static_cast<std::int64_t>(unit.weight);
  return batch;
}

SizeRun::Solved SizeRun::solve(Worker& worker, const UnitBatch& batch, const RunControl& control) {
  add_admitted();
  // oneTBB gives a thread its batches in order, in practice but not by promise.
  if (!worker.solver || batch.front().number < worker.last) {
    worker.solver = make_unit_solver(state_.job, state_.size, audit_, kernel_);
  }
  worker.last = batch.back().number;
  Solved solved = {worker.solver->solve(batch, control)};
  solved.audited = worker.solver->take_audited();
  for (const CensusRow& row : solved.rows) solved.posets += row.posets;
  if (values_.watches_any()) {
    const std::lock_guard lock(noting_values_);
    for (const CensusRow& row : solved.rows) values_.note(row.properties);
  }
  posets_left_ -= static_cast<std::int64_t>(solved.posets);
  return solved;
}

void SizeRun::admit(const UnitBatch& batch, Solved solved) {
  admitted_.push(std::move(solved.rows));
  admitted_posets_ += solved.posets;
  state_.audit.agreed += solved.audited;
  state_.next = {batch.back().number.region, batch.back().number.unit + 1};
}

void SizeRun::add_admitted() {
  const std::shared_lock lock(adding_);
  for (CensusRows rows; admitted_.try_pop(rows);) state_.tally.add(rows);
}

void SizeRun::settle() {
  // Isolated, so that this thread does not start a batch while it holds a serial stage.
  tbb::this_task_arena::isolate(
      [&] { tbb::parallel_for(0, threads_, [&](int /*thread*/) { add_admitted(); }); });
  add_admitted();  // all of it, if the caller's task group was cancelled
  const std::unique_lock wait_for_others(adding_);
}

}  // namespace pg
