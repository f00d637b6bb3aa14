#include "engine/solve/stream.hpp"

#include <gtest/gtest.h>
#include <tbb/parallel_for.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <thread>

#include "engine/base/errors.hpp"

namespace pg {
namespace {

constexpr std::size_t never = ~std::size_t{0};

// Records numbered from 0, on 3000 bytes. The work on a record is `work`, and its delivery is
// counted.
struct CountedStream {
  bool one_by_one = false;
  int threads = 3;
  std::size_t length = 20'000;
  std::size_t unreadable = never;
  std::size_t undeliverable = never;
  std::function<void(std::size_t, const SolveOptions&, const RunControl&)> work = [](auto&&...) {};
  std::atomic<std::size_t> read = 0;
  std::atomic<std::size_t> delivered = 0;
  std::atomic<bool> stop = false;
  std::size_t most_held = 0;

  void deliver(std::size_t number) {
    if (number == undeliverable) throw ResourceError("cannot write");
    ASSERT_EQ(number, delivered++);
    most_held = std::max(most_held, read - delivered);
  }

  void run() {
    const auto next = [&]() -> std::optional<PosetRecord> {
      if (read == unreadable) throw InputError("unreadable");
      if (read == length) return std::nullopt;
      return PosetRecord{"", read++};
    };
    const auto work_on = [&](const PosetRecord& record, const SolveOptions& options,
                             const RunControl& control) -> Delivery {
      work(record.line, options, control);
      return [this, &record] { deliver(record.line); };
    };
    solve_stream({next, work_on, nullptr, one_by_one}, {3000}, {threads, &stop});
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

class EachStream : public ::testing::TestWithParam<std::tuple<bool, int>> {
 protected:
  CountedStream stream{std::get<0>(GetParam()), std::get<1>(GetParam())};
};

INSTANTIATE_TEST_SUITE_P(PaceAndThreads, EachStream,
                         ::testing::Combine(::testing::Bool(), ::testing::Values(1, 3)));

TEST_P(EachStream, DeliversEverythingInOrderWithoutReadingFarAhead) {
  for (const std::size_t length : {0, 1, 2, 7, 200'000}) {
    stream.length = length;
    stream.read = stream.delivered = 0;
    stream.run();
    EXPECT_EQ(stream.delivered, length);
    EXPECT_LT(stream.most_held, 40'000 * stream.threads);
  }
}

TEST_P(EachStream, SharesTheMemoryAndRepeatsAGreedySolveAlone) {
  std::atomic<std::uint64_t> in_use = 0;
  std::atomic<std::size_t> solved = 0;
  stream.work = [&](std::size_t number, const SolveOptions& options, const RunControl&) {
    if (number % 100 > 97 && options.memory < 3000) throw ResourceError("too little");
    EXPECT_LE(in_use += options.memory, 3000);
    in_use -= options.memory;
    ++solved;
  };
  stream.run();
  EXPECT_EQ(stream.delivered, stream.length);
  EXPECT_EQ(solved, stream.length);
}

TEST_P(EachStream, TriesAllTheMemoryOnlyOnce) {
  std::atomic<int> tries = 0;
  stream.work = [&](std::size_t number, const SolveOptions& options, const RunControl&) {
    if (number != 5000) return;
    if (options.memory == 3000) ++tries;
    throw ResourceError("too little");
  };
  EXPECT_THROW(stream.run(), ResourceError);
  EXPECT_EQ(stream.delivered, 5000);
  EXPECT_EQ(tries, 1);
}

TEST_P(EachStream, DeliversAllThatComesBeforeABadRecord) {
  stream.work = [](std::size_t number, auto&&...) {
    if (number == 5000) throw InputError("first");
    if (number > 5000) throw ResourceError("later");
  };
  EXPECT_THROW(stream.run(), InputError);
  EXPECT_EQ(stream.delivered, 5000);
}

TEST_P(EachStream, DeliversAllThatComesBeforeAFailedRead) {
  stream.unreadable = 5000;
  EXPECT_THROW(stream.run(), InputError);
  EXPECT_EQ(stream.delivered, 5000);
}

TEST_P(EachStream, DeliversNothingAfterAFailedDelivery) {
  stream.undeliverable = 5000;
  EXPECT_THROW(stream.run(), ResourceError);
  EXPECT_EQ(stream.delivered, 5000);
}

TEST_P(EachStream, DeliversAnUnbrokenStartWhenStopped) {
  stream.work = [&](std::size_t number, auto&&...) {
    if (number == 5000) stream.stop = true;
  };
  EXPECT_THROW(stream.run(), Stopped);
  EXPECT_GT(stream.delivered, 0);
  EXPECT_LT(stream.delivered, stream.length);
}

TEST(SolveStream, OneByOneDeliversWhileALaterRecordIsSolved) {
  CountedStream stream{.one_by_one = true, .length = 50};
  stream.work = [&](std::size_t number, auto&&...) {
    EXPECT_TRUE(comes_true([&] { return stream.delivered == number; }));
  };
  stream.run();
}

TEST(SolveStream, AStopLosesNoRecordThatWasFinishedAhead) {
  CountedStream stream{.one_by_one = true, .threads = 2};
  stream.work = [&](std::size_t number, auto&&...) {
    if (number == 20) stream.stop = true;
    if (number == 0) {
      EXPECT_TRUE(comes_true([&] { return stream.stop.load(); }));
    }
  };
  EXPECT_THROW(stream.run(), Stopped);
  EXPECT_EQ(stream.delivered, 21);
}

TEST(SolveStream, AThreadWithoutARecordHelpsInTheLastOne) {
  for (const std::size_t length : {1, 2}) {
    CountedStream stream{.threads = 2, .length = length};
    std::atomic<int> inside = 0;
    const auto meet = [&](int /*part*/) {
      ++inside;
      EXPECT_TRUE(comes_true([&] { return inside == 2; }));
    };
    stream.work = [&](std::size_t number, const SolveOptions&, const RunControl& control) {
      if (number + 1 < length) {
        EXPECT_TRUE(comes_true([&] { return inside > 0; }));
      } else {
        control.run([&] { tbb::parallel_for(0, 2, meet, tbb::simple_partitioner()); });
      }
    };
    stream.run();
  }
}

TEST(SolveStream, AFailureEndsTheLaterSolves) {
  CountedStream stream{.undeliverable = 0};
  std::atomic<bool> running = false;
  stream.work = [&](std::size_t number, const SolveOptions&, const RunControl& control) {
    if (number > 0) running = true;
    EXPECT_TRUE(comes_true([&] {
      control.report({});
      return number == 0 && running;
    }));
  };
  EXPECT_THROW(stream.run(), ResourceError);
}

}  // namespace
}  // namespace pg
