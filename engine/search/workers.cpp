#include "engine/search/workers.hpp"

#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <exception>

#include "engine/search/too_large.hpp"

namespace pg {

int worker_count() { return tbb::this_task_arena::max_concurrency(); }

WorkerAnswer first_answer(const Worker& worker) {
  std::atomic<bool> ended = false;
  WorkerAnswer answer;
  std::exception_ptr failure;
  const auto work = [&](int number) {
    try {
      if (ended) return;
      WorkerAnswer found = worker(number, ended);
      if (!ended.exchange(true)) answer = std::move(found);
    } catch (const OverBudget&) {
      // The others go on.
    } catch (...) {
      if (!ended.exchange(true)) failure = std::current_exception();
    }
  };
  // A context of its own: were the caller's task group cancelled, a loop in it would return early.
  tbb::task_group_context context(tbb::task_group_context::isolated);
  tbb::parallel_for(0, worker_count(), work, tbb::simple_partitioner(), context);
  if (failure) std::rethrow_exception(failure);
  if (ended) return answer;
  // The last ones may have failed together, each before the other had freed its memory.
  if (worker_count() == 1) throw OverBudget();
  return worker(0, ended);
}

void halving_threads(const std::function<void()>& search) {
  try {
    search();
  } catch (const TooManyPositions&) {
    throw;
  } catch (const OverBudget&) {
    if (worker_count() == 1) throw;
    tbb::task_arena(worker_count() / 2).execute([&] { halving_threads(search); });
  }
}

}  // namespace pg
