#include "census/run/census.hpp"

#include <fmt/format.h>

#include <utility>

#include "census/run/size_run.hpp"
#include "census/run/table_check.hpp"
#include "census/store/checkpoint_file.hpp"
#include "census/tuning.hpp"
#include "enumerate/known_counts.hpp"
#include "enumerate/unit_pipeline.hpp"
#include "enumerate/visit.hpp"

namespace pg {

Census::Census(const CensusJob& job, CensusOptions options)
    : options_(std::move(options)), state_{job}, audit_(options_.audit_percent) {
  require_small(job.max_size);
  if (options_.checkpoint)
    checkpoint_ = std::make_unique<CheckpointFile>(*options_.checkpoint, state_);
}

Census::~Census() = default;

void Census::run(const RunControl& control) {
  if (state_.finished()) return;
  saved_at_ = std::chrono::steady_clock::now();
  control.run([&] {
    for (; !state_.finished(); ++state_.size, state_.next = {}) run_size(control);
    save();
  });
}

void Census::run_size(const RunControl& control) {
  // A shard's share is only close to the mean.
  const CensusJob& job = state_.job;
  const double expected =
      share(known_count(job.where, 0, job.max_size).value_or(0), job.shard.count);
  SizeRun run(state_, control.thread_count(), audit_, options_.kernel);
  const auto report = [&] {
    control.report({"posets", static_cast<double>(run.posets()), expected});
  };
  const auto solve = [&](SizeRun::Worker& worker, const UnitBatch& batch) {
    return run.solve(worker, batch, control);
  };
  const auto admit = [&](const UnitBatch& batch, SizeRun::Solved& solved) {
    run.admit(batch, std::move(solved));
    report();
    const std::chrono::duration<double> unsaved = std::chrono::steady_clock::now() - saved_at_;
    if (!checkpoint_ || unsaved.count() < options_.seconds_between_saves) return;
    run.settle();
    save();
  };
  try {
    report();
    run_batches([&] { return run.next_batch(control); }, [] { return SizeRun::Worker(); }, solve,
                admit, tuning::census_batches_ahead, control);
    run.settle();
  } catch (const Stopped&) {
    run.settle();
    save();
    throw;
  }
}

void Census::save() {
  if (checkpoint_) checkpoint_->save(state_);
  saved_at_ = std::chrono::steady_clock::now();
}

CensusTable checked_table(CensusState state, const RunControl& control) {
  const CensusJob& job = state.job;
  CensusTable table = {job.by, job.labelled, control.run([&] { return state.tally.take_rows(); }),
                       job.where, job.play};
  try {
    const int next_size = table.rows.empty() ? 0 : static_cast<int>(table.rows.back().size) + 1;
    if (known_count(job.where, next_size, job.max_size).value_or(0) > 0) {
      throw CheckError(fmt::format("it has no posets on {} elements", job.max_size));
    }
    check_table(table, Coverage::all_posets, control);
  } catch (const CheckError& error) {
    throw CheckError(fmt::format("THE CENSUS IS WRONG: {}", error.what()));
  }
  return table;
}

CensusTable census_table(const CensusJob& job, const RunControl& control) {
  Census census(job);
  census.run(control);
  return checked_table(census.take_state(), control);
}

}  // namespace pg
