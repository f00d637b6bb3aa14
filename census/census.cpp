#include "census/census.hpp"

#include <fmt/format.h>

#include <numeric>

#include "census/known_counts.hpp"
#include "census/unit_solver.hpp"
#include "enumerate/unit_pipeline.hpp"

namespace pg {
namespace {

// A solver's examples are right only if it gets its batches in order, which oneTBB does in
// practice but does not promise.
struct CensusWorker {
  std::unique_ptr<UnitSolver> solver;
  UnitNumber last;
};

// Each batch costs the adding of a tally, and the last ones leave threads idle: a hundred or so a
// thread balance the two. The cap keeps saves and progress reports frequent.
std::uint64_t batch_weight(const CensusJob& job, int size) {
  const std::uint64_t batches = 128 * tbb::this_task_arena::max_concurrency();
  const std::uint64_t cap = counts_in_lanes(job, size) ? 1 << 24 : 1 << 19;
  return std::clamp<std::uint64_t>(known_posets[size] / job.shard.count / batches, cap / 32, cap);
}

void run_size(CensusState& state, const std::atomic<bool>& stop,
              const std::function<void()>& on_progress) {
  const CensusJob& job = state.job;
  const int size = state.size;
  UnitSource source(size, job.shard, state.next, job.method);

  const auto solve = [&](CensusWorker& worker, const UnitBatch& batch) {
    if (!worker.solver || batch.front().number < worker.last) {
      worker.solver = make_unit_solver(job, size);
    }
    worker.last = batch.back().number;
    return worker.solver->solve(batch, stop);
  };
  const auto add = [&](const UnitBatch& batch, const TallyRows& rows) {
    state.tally.add(rows);
    state.next = {batch.back().number.region, batch.back().number.unit + 1};
    if (on_progress) on_progress();
  };
  run_units(
      source, {batch_weight(job, size), 32}, stop, [] { return CensusWorker(); }, solve, add);
}

void check_total(int size, std::string_view things, Count counted, std::string_view known) {
  if (fmt::format("{}", counted) == known) return;
  throw CheckError(
      fmt::format("THE CENSUS IS WRONG: it counted {} {} on {} elements, but there are {}", counted,
                  things, size, known));
}

}  // namespace

void run_census(CensusState& state, const std::atomic<bool>& stop,
                const std::function<void()>& on_progress) {
  while (!state.finished()) {
    run_size(state, stop, on_progress);
    if (stop) return;
    ++state.size;
    state.next = {};
  }
}

CensusTable checked_table(const CensusJob& job, const Tally& tally) {
  CensusTable table = {job.by, job.labelled, {}};
  std::array<RowCounts, max_small_size + 1> totals{};
  for (const auto& [key, counts] : tally.rows()) {
    totals[key.size].posets += counts.posets;
    totals[key.size].connected += counts.connected;
    totals[key.size].labelled += counts.labelled;
    table.rows.push_back({key.size,
                          {key.properties.begin(), key.properties.begin() + job.by.size()},
                          NimberSet::from_bits(key.options),
                          counts.posets,
                          counts.connected,
                          to_poset(counts.example),
                          counts.labelled});
  }
  for (int size = 0; size <= job.max_size; ++size) {
    const RowCounts& total = totals[size];
    check_total(size, "posets", total.posets, std::to_string(known_posets[size]));
    check_total(size, "connected posets", total.connected,
                std::to_string(known_connected_posets[size]));
    if (job.labelled)
      check_total(size, "labelled posets", total.labelled, known_labelled_posets[size]);
  }
  return table;
}

std::uint64_t posets_up_to(int max_size) {
  return std::accumulate(known_posets.begin(), known_posets.begin() + max_size + 1,
                         std::uint64_t{0});
}

}  // namespace pg
