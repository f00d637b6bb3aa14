#include "engine/search/workers.hpp"

#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <exception>

#include "engine/base/budget.hpp"

namespace pg {

int worker_count() { return tbb::this_task_arena::max_concurrency(); }

std::optional<WorkerAnswer> first_answer(const Worker& worker) {
  std::atomic<bool> ended = false;
  std::optional<WorkerAnswer> answer;
  std::exception_ptr failure;
  const auto work = [&](int number) {
    try {
      if (ended) return;
      WorkerAnswer found = worker(number, ended);
      if (!ended.exchange(true)) answer = std::move(found);
    } catch (const SearchEnded&) {
      ended = true;
    } catch (const OverBudget&) {
      // The others go on.
    } catch (...) {
      if (!ended.exchange(true)) failure = std::current_exception();
    }
  };
  // A context of its own: were the caller's task group cancelled, a loop in it would return early.
  tbb::task_group_context context(tbb::task_group_context::isolated);
  tbb::parallel_for(0, worker_count(), work, tbb::simple_partitioner(), context);
  // The last ones may have failed together, each before the other had freed its memory.
  if (worker_count() > 1) work(0);
  if (failure) std::rethrow_exception(failure);
  if (!ended) throw OverBudget();
  return answer;
}

}  // namespace pg
