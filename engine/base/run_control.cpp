// oneTBB ends the process if it cannot start a thread, so it is asked only for those that can
// start. No lasting setting of the process is changed here: the process may be a library user's.
#include "engine/base/run_control.hpp"

#include <tbb/global_control.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <mutex>

#include "engine/base/machine.hpp"
#include "engine/base/tuning.hpp"

namespace pg {
namespace {

constexpr auto tbb_parallelism = tbb::global_control::max_allowed_parallelism;

std::atomic<bool> arenas_are_capped = false;
std::atomic<bool> thread_limit_met = false;

void run_in_arena(int threads, const std::function<void()>& work) {
  std::optional<tbb::global_control> more_than_cpus;
  if (threads > static_cast<int>(tbb::global_control::active_value(tbb_parallelism))) {
    more_than_cpus.emplace(tbb_parallelism, threads);
  }
  tbb::task_arena(threads).execute(work);
}

// oneTBB starts a thread when it first has work for it, and by then a table may have its room.
void start_threads_now(int threads) {
  // The library's caller may keep some of oneTBB's threads busy.
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(1);
  std::mutex mutex;
  std::condition_variable all_here;
  int missing = threads;
  const auto meet = [&](int /*number*/) {
    std::unique_lock lock(mutex);
    if (--missing == 0) all_here.notify_all();
    all_here.wait_until(lock, deadline, [&] { return missing == 0; });
  };
  run_in_arena(threads, [&] { tbb::parallel_for(0, threads, meet, tbb::simple_partitioner()); });
}

// Under a limit on mapped memory, threads get a quarter of what is left.
int prepare_threads(int wanted) {
  const std::size_t stack =
      tbb::global_control::active_value(tbb::global_control::thread_stack_size);
  const std::optional<std::uint64_t> room = mappable_memory();
  const std::uint64_t heap = arenas_are_capped ? tuning::heap_per_thread : malloc_arena_bytes;
  int workers = wanted - 1;
  if (room) workers = std::min<std::uint64_t>(workers, *room / 4 / (stack + heap));
  workers =
      std::max(startable_threads(workers + tuning::spare_tasks, stack) - tuning::spare_tasks, 0);
  if (room && workers > 0) start_threads_now(1 + workers);
  return 1 + workers;
}

// The limits are tried only for more threads than before, and never again once they are met.
int granted_threads(int wanted) {
  static std::atomic<int> granted = 1;
  static std::mutex mutex;
  const auto untried = [&] { return wanted > granted && !thread_limit_met; };
  if (untried()) {
    const std::lock_guard lock(mutex);
    if (untried()) granted = std::max(granted.load(), prepare_threads(wanted));
    if (untried()) thread_limit_met = true;
  }
  return std::min(wanted, granted.load());
}

}  // namespace

void note_capped_malloc_arenas() { arenas_are_capped = true; }

int RunControl::thread_count() const {
  static const int cpus = usable_cpus();
  return granted_threads(threads != 0 ? threads
                                      : std::min(tbb::this_task_arena::max_concurrency(), cpus));
}

void RunControl::run_on_threads(const std::function<void()>& work) const {
  const int count = thread_count();
  // Isolation keeps a thread that waits here from starting other work of an outer call, which
  // could need a lock that this thread holds.
  if (count == tbb::this_task_arena::max_concurrency()) return tbb::this_task_arena::isolate(work);
  if (count == 1 || !thread_limit_met) return run_in_arena(count, work);
  // There are threads for one call, so any other meanwhile keeps to its caller's.
  static std::recursive_mutex threads_in_use;
  const std::unique_lock turn(threads_in_use, std::try_to_lock);
  run_in_arena(turn ? count : 1, work);
}

}  // namespace pg
