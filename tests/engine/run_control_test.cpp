#include "engine/base/run_control.hpp"

#include <gtest/gtest.h>
#include <sys/resource.h>
#include <tbb/global_control.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <atomic>
#include <cstdlib>
#include <latch>
#include <memory>
#include <stdexcept>
#include <thread>
#include <vector>

#include "engine/base/machine.hpp"

namespace pg {
namespace {

int threads_at_hand() { return tbb::this_task_arena::max_concurrency(); }

TEST(RunControl, UsesTheUsableCpusByDefault) {
  EXPECT_EQ(RunControl().thread_count(), usable_cpus());
  EXPECT_EQ(RunControl().run(threads_at_hand), usable_cpus());
}

TEST(RunControl, OneThreadIsTheCallersOwn) {
  const std::thread::id caller = std::this_thread::get_id();
  RunControl{1}.run([&] {
    tbb::parallel_for(0, 1000, [&](int) { EXPECT_EQ(std::this_thread::get_id(), caller); });
  });
}

// No task ends until all have started.
TEST(RunControl, GivesMoreThreadsThanCpusOnRequest) {
  const int threads = usable_cpus() + 2;
  std::latch started(threads);
  RunControl{threads}.run([&] {
    ASSERT_EQ(threads_at_hand(), threads);
    tbb::parallel_for(
        0, threads, [&](int) { started.arrive_and_wait(); }, tbb::simple_partitioner());
  });
}

TEST(RunControl, AnInnerCallKeepsTheOuterThreadsUnlessItNamesItsOwn) {
  RunControl{1}.run([] {
    EXPECT_EQ(RunControl().run(threads_at_hand), 1);
    EXPECT_EQ(RunControl{3}.run(threads_at_hand), 3);
    EXPECT_EQ(threads_at_hand(), 1);
  });
}

TEST(RunControl, AThreadThatWaitsInAnInnerCallStartsNoOuterWork) {
  const RunControl control = {4};
  control.run([&] {
    tbb::parallel_for(0, 200, [&](int) {
      thread_local int depth = 0;
      EXPECT_EQ(++depth, 1);
      control.run([] { tbb::parallel_for(0, 50, [](int) { std::this_thread::yield(); }); });
      --depth;
    });
  });
}

// Exits with the number of the first thing that is amiss.
[[noreturn]] void run_under_a_memory_limit() {
  const auto cap = [] {
    return tbb::global_control::active_value(tbb::global_control::max_allowed_parallelism);
  };
  const std::size_t hosts_cap = cap();
  const rlimit limit = {1 << 30, 1 << 30};
  ::setrlimit(RLIMIT_AS, &limit);
  const RunControl control{64};
  const int granted = control.run(threads_at_hand);
  int of_overlapping_call = 0;
  control.run([&] { std::jthread([&] { of_overlapping_call = control.run(threads_at_hand); }); });
  if (granted < 2 || granted > 4) std::_Exit(1);
  if (of_overlapping_call != 1) std::_Exit(2);
  const tbb::global_control hosts_wish(tbb::global_control::max_allowed_parallelism, hosts_cap + 9);
  std::_Exit(cap() == hosts_cap + 9 ? 0 : 3);
}

// Sanitizers need more address space than the limit leaves.
TEST(RunControl, SlowUnderALimitTakesFewerThreadsAndLeavesTheHostItsOwn) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  EXPECT_EXIT(run_under_a_memory_limit(), ::testing::ExitedWithCode(0), "");
}

TEST(RunControl, PassesOnResultsAndExceptions) {
  EXPECT_EQ(*RunControl{2}.run([] { return std::make_unique<int>(7); }), 7);
  EXPECT_THROW(RunControl{2}.run([] { throw std::domain_error("failed"); }), std::domain_error);
}

TEST(RunControl, IsStoppedFromAnotherThread) {
  EXPECT_FALSE(RunControl().stop_requested());
  std::atomic<bool> stop = false;
  const RunControl control = {2, &stop};
  EXPECT_NO_THROW(control.throw_if_stopped());
  const std::jthread stopper([&] { stop = true; });
  const auto endless = [&] {
    tbb::parallel_for(0, 2, [&](int) {
      for (;;) control.throw_if_stopped();
    });
  };
  EXPECT_THROW(control.run(endless), Stopped);
}

TEST(RunControl, ReportsProgressExceptFromASilentPart) {
  const std::atomic<bool> stop = true;
  std::vector<double> seen;
  const RunControl control = {3, &stop, [&](const Progress& now) { seen.push_back(now.done); }};
  const RunControl part = control.without_progress();
  control.report({"posets", 1, 2});
  part.report({"posets", 5});
  control.report({"posets", 2, 2});
  EXPECT_EQ(seen, (std::vector<double>{1, 2}));
  EXPECT_EQ(part.thread_count(), 3);
  EXPECT_TRUE(part.stop_requested());
}

}  // namespace
}  // namespace pg
