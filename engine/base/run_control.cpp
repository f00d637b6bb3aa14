#include "engine/base/run_control.hpp"

#include <tbb/global_control.h>
#include <tbb/task_arena.h>

#include <algorithm>

#include "engine/base/machine.hpp"

namespace pg {

int RunControl::thread_count() const {
  static const int cpus = usable_cpus();
  return threads != 0 ? threads : std::min(tbb::this_task_arena::max_concurrency(), cpus);
}

void RunControl::run_on_threads(const std::function<void()>& work) const {
  const int count = thread_count();
  // Isolation keeps a thread that waits here from starting other work of an outer call, which
  // could need a lock that this thread holds.
  if (count == tbb::this_task_arena::max_concurrency()) return tbb::this_task_arena::isolate(work);
  constexpr auto parallelism = tbb::global_control::max_allowed_parallelism;
  std::optional<tbb::global_control> more_than_cpus;
  if (count > static_cast<int>(tbb::global_control::active_value(parallelism))) {
    more_than_cpus.emplace(parallelism, count);
  }
  tbb::task_arena(count).execute(work);
}

}  // namespace pg
