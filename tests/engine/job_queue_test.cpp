#include "engine/solve/job_queue.hpp"

#include <gtest/gtest.h>
#include <tbb/parallel_for.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <thread>

#include "engine/base/errors.hpp"

namespace pg {
namespace {

// Jobs numbered from 0, on two threads and 1000 bytes.
struct CountedJobs {
  std::size_t length = 2000;
  std::function<void(std::size_t, const SolveOptions&, const RunControl&)> work = [](auto&&...) {};
  std::size_t undeliverable = ~std::size_t{0};
  std::size_t fetched = 0;
  std::size_t most_held = 0;
  std::atomic<std::size_t> delivered = 0;
  std::atomic<bool> stop = false;

  void deliver(std::size_t number) {
    if (number == undeliverable) throw ResourceError("cannot write");
    EXPECT_EQ(number, delivered++);
    most_held = std::max(most_held, fetched - delivered);
  }

  void run() {
    const auto next = [this]() -> std::optional<SolveJob> {
      if (fetched == length) return std::nullopt;
      return [this, number = fetched++](const SolveOptions& options,
                                        const RunControl& control) -> Delivery {
        work(number, options, control);
        return [this, number] { deliver(number); };
      };
    };
    solve_jobs(next, {1000}, {2, &stop});
  }
};

// The deadline only keeps a failure from hanging.
bool comes_true(const std::function<bool()>& condition) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(1);
  while (!condition()) {
    if (std::chrono::steady_clock::now() > deadline) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
  return true;
}

TEST(SolveJobs, DeliversEverythingInOrderWithoutFetchingFarAhead) {
  for (const std::size_t length : {0, 1, 2, 7, 5000}) {
    CountedJobs jobs;
    jobs.length = length;
    jobs.run();
    EXPECT_EQ(jobs.delivered, length);
    EXPECT_LE(jobs.most_held, 128);
  }
}

TEST(SolveJobs, DeliversWhileALaterJobRuns) {
  CountedJobs jobs;
  jobs.length = 20;
  jobs.work = [&](std::size_t number, auto&&...) {
    EXPECT_TRUE(comes_true([&] { return jobs.delivered == number; }));
  };
  jobs.run();
}

// The caller takes the first job, and another thread the second.
TEST(SolveJobs, AThreadWithoutAJobHelpsInTheLastOne) {
  CountedJobs jobs;
  jobs.length = 2;
  std::atomic<int> inside = 0;
  const auto meet = [&](int /*part*/) {
    ++inside;
    EXPECT_TRUE(comes_true([&] { return inside == 2; }));
  };
  jobs.work = [&](std::size_t number, const SolveOptions&, const RunControl& control) {
    if (number == 0) {
      EXPECT_TRUE(comes_true([&] { return inside > 0; }));
    } else {
      control.run([&] { tbb::parallel_for(0, 2, meet, tbb::simple_partitioner()); });
    }
  };
  jobs.run();
}

TEST(SolveJobs, SharesTheMemoryAndRepeatsAGreedyJobAlone) {
  CountedJobs jobs;
  std::atomic<std::uint64_t> in_use = 0;
  jobs.work = [&](std::size_t number, const SolveOptions& options, const RunControl&) {
    if (number % 100 > 97 && options.memory < 1000) throw ResourceError("too little");
    EXPECT_LE(in_use += options.memory, 1000);
    in_use -= options.memory;
  };
  jobs.run();
  EXPECT_EQ(jobs.delivered, jobs.length);
}

TEST(SolveJobs, DeliversAllThatComesBeforeAFailure) {
  CountedJobs jobs;
  jobs.work = [](std::size_t number, auto&&...) {
    if (number == 500) throw InputError("first");
    if (number > 500) throw ResourceError("later");
  };
  EXPECT_THROW(jobs.run(), InputError);
  EXPECT_EQ(jobs.delivered, 500);
}

TEST(SolveJobs, AFailedDeliveryEndsTheRunningSolves) {
  CountedJobs jobs;
  jobs.undeliverable = 0;
  std::atomic<bool> running = false;
  jobs.work = [&](std::size_t number, const SolveOptions&, const RunControl& control) {
    if (number > 0) running = true;
    EXPECT_TRUE(comes_true([&] {
      control.report({});
      return number == 0 && running;
    }));
  };
  EXPECT_THROW(jobs.run(), ResourceError);
}

TEST(SolveJobs, DeliversTheJobsInHandWhenStopped) {
  CountedJobs jobs;
  jobs.work = [&](std::size_t number, auto&&...) {
    if (number == 500) jobs.stop = true;
  };
  EXPECT_THROW(jobs.run(), Stopped);
  EXPECT_EQ(jobs.delivered, jobs.fetched);
  EXPECT_LT(jobs.delivered, jobs.length);
}

}  // namespace
}  // namespace pg
