// Works on items side by side, and hands on their results in order.
//
// What has been handed on is thus always a prefix of the list: one number tells how far the work
// has got, and no output depends on the threads.
#pragma once

#include <tbb/parallel_pipeline.h>
#include <tbb/task_arena.h>

#include <atomic>
#include <exception>
#include <optional>
#include <type_traits>
#include <utility>

namespace pg {

// Keeps the first exception of a pipeline and lets the rest drain. One that reached oneTBB would
// leak the items that are waiting.
class FirstFailure {
 public:
  // A step that waits for tasks of its own must not let its thread start another step.
  template <class Step>
  void unless_failed(const Step& step) {
    if (failed_) return;
    try {
      tbb::this_task_arena::isolate(step);
    } catch (...) {
      if (!failed_.exchange(true)) exception_ = std::current_exception();
    }
  }

  void rethrow() const {
    if (exception_) std::rethrow_exception(exception_);
  }

 private:
  std::atomic<bool> failed_ = false;
  std::exception_ptr exception_;
};

// next() runs one call at a time, until its std::optional is empty. work(item) runs in parallel.
// take(item, result) runs one call at a time, in order. An exception from any of them ends the run.
//
// `items_per_thread` is how far the other threads may run ahead of one that is held up. The threads
// are those of the RunControl::run that this is called in.
template <class Next, class Work, class Take>
void run_in_order(const Next& next, const Work& work, const Take& take, int items_per_thread) {
  using Item = typename std::invoke_result_t<Next>::value_type;
  using Finished = std::pair<Item, std::invoke_result_t<Work, const Item&>>;
  FirstFailure failure;

  const auto hand_out = [&](tbb::flow_control& flow) {
    std::optional<Item> item;
    failure.unless_failed([&] { item = next(); });
    if (!item) flow.stop();
    return std::move(item).value_or(Item());
  };
  const auto work_on = [&](Item item) {
    Finished finished{std::move(item), {}};
    failure.unless_failed([&] { finished.second = work(finished.first); });
    return finished;
  };
  const auto hand_on = [&](Finished finished) {
    failure.unless_failed([&] { take(finished.first, finished.second); });
  };
  // A context of its own: were the caller's task group cancelled, the list would end early.
  tbb::task_group_context context(tbb::task_group_context::isolated);
  tbb::parallel_pipeline(
      tbb::this_task_arena::max_concurrency() * items_per_thread,
      tbb::make_filter<void, Item>(tbb::filter_mode::serial_in_order, hand_out) &
          tbb::make_filter<Item, Finished>(tbb::filter_mode::parallel, work_on) &
          tbb::make_filter<Finished, void>(tbb::filter_mode::serial_in_order, hand_on),
      context);
  failure.rethrow();
}

}  // namespace pg
