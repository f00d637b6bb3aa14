#include "engine/solve/stream.hpp"

#include <gtest/gtest.h>

#include <atomic>

#include "engine/base/errors.hpp"

namespace pg {
namespace {

// Records numbered from 0. The work on a record is `check`, and its delivery is counted.
struct CountedStream {
  std::size_t length = 20'000;
  std::size_t unreadable = ~std::size_t{0};
  std::function<void(std::size_t, const SolveOptions&)> check = [](auto, const auto&) {};
  std::atomic<std::size_t> read = 0;
  std::atomic<bool> stop = false;
  std::size_t delivered = 0;
  std::size_t most_held = 0;

  void run() {
    const auto next = [&]() -> std::optional<PosetRecord> {
      if (read == unreadable) throw InputError("unreadable");
      if (read == length) return std::nullopt;
      return PosetRecord{"", read++};
    };
    const auto work = [&](const PosetRecord& record, const SolveOptions& options,
                          const RunControl&) -> Delivery {
      check(record.line, options);
      return [this, number = record.line] {
        ASSERT_EQ(number, delivered++);
        most_held = std::max(most_held, read - delivered);
      };
    };
    solve_stream({next, work}, {3000}, {3, &stop});
  }
};

TEST(SolveStream, DeliversEverythingInOrderWithoutReadingFarAhead) {
  for (const std::size_t length : {0, 1, 2, 7, 50'000}) {
    CountedStream stream;
    stream.length = length;
    stream.run();
    EXPECT_EQ(stream.delivered, length);
    EXPECT_LT(stream.most_held, 10'000);
  }
}

TEST(SolveStream, SharesTheMemoryAndRepeatsAGreedySolveAlone) {
  CountedStream stream;
  std::atomic<std::uint64_t> in_use = 0;
  stream.check = [&](std::size_t number, const SolveOptions& options) {
    if (number % 1000 == 999 && options.memory < 3000) throw ResourceError("too little");
    EXPECT_LE(in_use += options.memory, 3000);
    in_use -= options.memory;
  };
  stream.run();
  EXPECT_EQ(stream.delivered, stream.length);
}

TEST(SolveStream, DeliversAllThatComesBeforeAFailure) {
  CountedStream bad_record;
  bad_record.check = [](std::size_t number, const SolveOptions&) {
    if (number == 5000) throw InputError("first");
    if (number > 5000) throw ResourceError("later");
  };
  EXPECT_THROW(bad_record.run(), InputError);
  EXPECT_EQ(bad_record.delivered, 5000);

  CountedStream bad_read;
  bad_read.unreadable = 5000;
  EXPECT_THROW(bad_read.run(), InputError);
  EXPECT_EQ(bad_read.delivered, 5000);
}

TEST(SolveStream, DeliversAnUnbrokenStartWhenStopped) {
  CountedStream stream;
  stream.check = [&](std::size_t number, const SolveOptions&) {
    if (number == 5000) stream.stop = true;
  };
  EXPECT_THROW(stream.run(), Stopped);
  EXPECT_GT(stream.delivered, 0);
  EXPECT_LT(stream.delivered, stream.length);
}

}  // namespace
}  // namespace pg
