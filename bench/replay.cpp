// Simulates a census on many cores. It runs the census's stages on one thread, with the batches and
// the separate workers of 128, and replays their measured times on 16 to 256 simulated cores.
// Locks, caches and memory that real cores would share are not simulated.
//
// Usage: posetgame_replay N [PROPERTY]... >TABLE
#include <fmt/format.h>

#include <algorithm>
#include <ctime>
#include <functional>
#include <queue>
#include <utility>
#include <vector>

#include "census/conditions.hpp"
#include "census/run/census.hpp"
#include "census/run/size_run.hpp"
#include "census/run/table_check.hpp"
#include "census/store/table_writer.hpp"
#include "census/tuning.hpp"
#include "formats/whole_number.hpp"

namespace pg {
namespace {

constexpr int planned_threads = 128;

struct BatchTimes {
  double list = 0;
  double solve = 0;
  double admit = 0;
};

struct SizeTimes {
  std::vector<BatchTimes> batches;
  double rest = 0;  // before and after them
};

// This thread's CPU time since the last call.
double lap() {
  static double last = 0;
  timespec now{};
  ::clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  const double seconds = static_cast<double>(now.tv_sec) + 1e-9 * static_cast<double>(now.tv_nsec);
  return seconds - std::exchange(last, seconds);
}

SizeTimes measure_size(CensusState& state, Audit& audit) {
  SizeTimes times;
  SizeRun run(state, planned_threads, audit);
  std::vector<SizeRun::Worker> workers(planned_threads);
  times.rest = lap();
  for (UnitBatch batch; !(batch = run.next_batch({})).empty();) {
    BatchTimes& time = times.batches.emplace_back(BatchTimes{lap()});
    SizeRun::Solved solved = run.solve(workers[times.batches.size() % planned_threads], batch, {});
    time.solve = lap();
    run.admit(batch, std::move(solved));
    time.admit = lap();
  }
  run.settle();
  workers.clear();
  times.rest += lap();
  return times;
}

// A free core lists the next batch once the one before is listed and few enough are unadmitted, and
// then solves it. Admitting is in order; its time is charged to the batch's own core.
double replay(const SizeTimes& times, int cores) {
  std::priority_queue<double, std::vector<double>, std::greater<>> free_at;
  for (int core = 0; core < cores; ++core) free_at.push(0);
  const std::size_t ahead = cores * tuning::census_batches_ahead;
  std::vector<double> admitted(ahead, 0);
  double listed = 0;
  for (const BatchTimes& batch : times.batches) {
    listed = std::max({listed, free_at.top(), admitted[admitted.size() - ahead]}) + batch.list;
    free_at.pop();
    free_at.push(listed + batch.solve + batch.admit);
    admitted.push_back(std::max(admitted.back(), listed + batch.solve) + batch.admit);
  }
  return admitted.back() + times.rest;
}

void simulate(const CensusJob& job) {
  CensusState state = {job};
  Audit audit;
  std::vector<SizeTimes> sizes;
  lap();
  for (; !state.finished(); ++state.size, state.next = {})
    sizes.push_back(measure_size(state, audit));
  // The examples are checked in parallel, and are timed again to tell that part from the rest.
  const CensusTable table = checked_table(std::move(state), {1});
  write_csv(table, [](std::string_view line) { fmt::print("{}", line); });
  const double ending = lap();
  check_table(table, Coverage::some_posets, {1});
  const double examples = std::min(lap(), ending);
  sizes.push_back({std::vector<BatchTimes>(4096, {0, examples / 4096, 0}), ending - examples});

  double serial = 0;
  double parallel = 0;
  for (const SizeTimes& size : sizes) {
    serial += size.rest;
    for (const BatchTimes& batch : size.batches) {
      serial += batch.list + batch.admit;
      parallel += batch.solve;
    }
  }
  fmt::print(stderr, "{:.1f} CPU seconds, {:.3f}% of them serial\ncores,seconds,speedup\n",
             serial + parallel, 100 * serial / (serial + parallel));
  for (int cores = 16; cores <= 256; cores *= 2) {
    double seconds = 0;
    for (const SizeTimes& size : sizes) seconds += replay(size, cores);
    fmt::print(stderr, "{},{:.3f},{:.1f}\n", cores, seconds, (serial + parallel) / seconds);
  }
}

}  // namespace
}  // namespace pg

int main(int argc, char** argv) try {
  pg::CensusJob job = {
      static_cast<int>(pg::parse_integer("N", argc > 1 ? argv[1] : "", 0, pg::max_small_size))};
  job.by = pg::parse_breakdown("PROPERTY", std::vector<std::string>(argv + 2, argv + argc));
  pg::RunControl{1}.run([&] { pg::simulate(job); });
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
