#include "census/run/census.hpp"

#include <fmt/format.h>

#include <cmath>
#include <utility>

#include "census/own_totals.hpp"
#include "census/run/estimate.hpp"
#include "census/run/size_run.hpp"
#include "census/run/table_check.hpp"
#include "census/store/own_checkpoint.hpp"
#include "census/tuning.hpp"
#include "enumerate/known_counts.hpp"
#include "enumerate/unit_pipeline.hpp"
#include "enumerate/visit.hpp"

namespace pg {
namespace {

CensusTable table_of(CensusState& state, const RunControl& control) {
  const CensusJob& job = state.job;
  CensusTable table = {job.by, job.labelled, control.run([&] { return state.tally.take_rows(); }),
                       job.where, job.play};
  if (!has_published_totals(table, job.max_size)) table.totals = own_totals(table, job.max_size);
  return table;
}

void check_whole_census(const CensusTable& table, int max_size, const RunControl& control) {
  try {
    const int next_size = table.rows.empty() ? 0 : static_cast<int>(table.rows.back().size) + 1;
    // Size by size, since the published totals may end before the last.
    for (int size = max_size; size >= next_size; --size) {
      if (known_count(table.where, size, size).value_or(0) > 0)
        throw CheckError(fmt::format("it has no posets on {} elements", size));
    }
    check_table(table, Coverage::all_posets, control);
  } catch (const CheckError& error) {
    throw CheckError(fmt::format("THE CENSUS IS WRONG: {}", error.what()));
  }
}

}  // namespace

Census::Census(const CensusJob& job, CensusOptions options)
    : options_(std::move(options)), audit_(options_.audit_percent) {
  require_small(job.max_size);
  state_.job = with_fingerprints(job);
  if (options_.checkpoint) {
    checkpoint_ = std::make_unique<CheckpointFile>(*options_.checkpoint, state_);
  } else if (options_.on_own_checkpoint_fault) {
    own_checkpoint_ = std::make_unique<OwnCheckpoint>(state_, options_.on_own_checkpoint_fault);
  }
}

Census::~Census() = default;

void Census::run(const RunControl& control) {
  if (state_.finished()) return;
  started_at_ = saved_at_ = std::chrono::steady_clock::now();
  // A shard's share is only close to the mean.
  const std::optional<std::uint64_t> known = known_count(state_.job.where, 0, state_.job.max_size);
  expected_posets_ = share(known.value_or(0), state_.job.shard.count);
  estimates_made_ = known ? tuning::most_estimates : 0;
  try {
    control.run([&] {
      for (; !state_.finished(); ++state_.size, state_.next = {}) run_size(control);
      if (has_file()) save();
    });
  } catch (const CheckError&) {
    remove_own_checkpoint();  // no later run may build on work that is in doubt
    throw;
  }
}

void Census::run_size(const RunControl& control) {
  SizeRun run(state_, control.thread_count(), audit_, options_.kernel);
  const auto report = [&] {
    control.report({"posets", static_cast<double>(run.posets()), expected_posets_});
  };
  const auto solve = [&](SizeRun::Worker& worker, const UnitBatch& batch) {
    return run.solve(worker, batch, control);
  };
  const auto admit = [&](const UnitBatch& batch, SizeRun::Solved& solved) {
    run.admit(batch, std::move(solved));
    if (control.on_progress) estimate_total_if_due(control);
    report();
    if (!save_is_due()) return;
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
    if (has_file() || state_.tally.posets() > 0) save();
    throw;
  }
}

void Census::estimate_total_if_due(const RunControl& control) {
  if (estimates_made_ == tuning::most_estimates) return;
  const double due =
      tuning::seconds_before_estimate * std::pow(tuning::ratio_between_estimates, estimates_made_);
  if (std::chrono::steady_clock::now() - started_at_ < std::chrono::duration<double>(due)) return;
  ++estimates_made_;
  const double seconds = due * tuning::share_of_time_for_estimates;
  expected_posets_ = estimate_posets(state_.job, seconds, {1, control.stop}).value;
}

bool Census::has_file() const {
  return checkpoint_ || (own_checkpoint_ && own_checkpoint_->path());
}

bool Census::save_is_due() const {
  if (!checkpoint_ && !own_checkpoint_) return false;
  const std::chrono::duration<double> unsaved = std::chrono::steady_clock::now() - saved_at_;
  return unsaved.count() >= options_.seconds_between_saves ||
         (!has_file() && unsaved.count() >= tuning::seconds_before_first_own_save);
}

void Census::save() {
  last_save_failed_ = true;
  if (checkpoint_) checkpoint_->save(state_);
  last_save_failed_ = own_checkpoint_ && !own_checkpoint_->save(state_);
  saved_at_ = std::chrono::steady_clock::now();
}

std::optional<std::filesystem::path> Census::saved_in() const {
  if (last_save_failed_) return std::nullopt;
  return own_checkpoint_ ? own_checkpoint_->path() : options_.checkpoint;
}

void Census::store_table(const std::function<void(CensusTable&)>& store,
                         const RunControl& control) {
  CensusTable table = table_of(state_, control);
  try {
    check_whole_census(table, state_.job.max_size, control);
    store(table);
  } catch (const CheckError&) {
    remove_own_checkpoint();
    throw;
  } catch (const std::runtime_error&) {
    save_finished(table);
    throw;
  } catch (const Stopped&) {
    save_finished(table);
    throw;
  }
}

void Census::save_finished(const CensusTable& table) {
  if (!own_checkpoint_ || saved_in()) return;
  state_.tally.add(table.rows);
  save();
}

void Census::remove_own_checkpoint() {
  if (own_checkpoint_) own_checkpoint_->remove();
}

CensusTable checked_table(CensusState state, const RunControl& control) {
  CensusTable table = table_of(state, control);
  check_whole_census(table, state.job.max_size, control);
  return table;
}

CensusTable census_table(const CensusJob& job, const RunControl& control) {
  Census census(job);
  census.run(control);
  return checked_table(census.take_state(), control);
}

}  // namespace pg
