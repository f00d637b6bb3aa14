#include <gmock/gmock.h>

#include <atomic>
#include <functional>
#include <posetgame/runner.hpp>
#include <stdexcept>
#include <string_view>
#include <thread>
#include <vector>

namespace {

using posetgame::Poset;
using posetgame::Progress;
using posetgame::Runner;

struct LongCall {
  std::string_view things;
  std::function<void(const Runner&)> make;
};

// Each of these reports progress many times.
std::vector<LongCall> long_calls() {
  const Poset hard = Poset::from_expression("chomp(12,12)");
  return {{"positions", [=](const Runner& runner) { runner.solve(hard); }},
          {"positions", [=](const Runner& runner) { runner.factor(hard); }},
          {"posets", [](const Runner& runner) { runner.census(15); }},
          {"posets", [](const Runner& runner) { runner.for_each_poset(14, [](const Poset&) {}); }}};
}

TEST(Runner, GivesWhatTheFunctionsGive) {
  const Runner runner({.threads = 100'000});
  const Poset board = Poset::from_expression("chomp(5,6) + chain(2)");
  EXPECT_EQ(runner.solve(board).move_values, posetgame::solve(board).move_values);
  EXPECT_EQ(runner.factor(board).size(), posetgame::factor(board).size());
  EXPECT_EQ(runner.census(5).size(), posetgame::census(5).size());
  std::atomic<int> visited = 0;
  runner.for_each_poset(5, [&](const Poset&) { ++visited; });
  EXPECT_EQ(visited, 63);
}

TEST(Runner, KeepsItsLimits) {
  EXPECT_THROW(Runner({.threads = -1}), std::invalid_argument);
  EXPECT_THROW(Runner({.memory = 1 << 16}).solve(Poset::from_expression("chomp(12,13)")),
               std::runtime_error);
  std::atomic<int> reports = 0;
  const Runner alone({.threads = 1}, [&, caller = std::this_thread::get_id()](const Progress&) {
    EXPECT_EQ(std::this_thread::get_id(), caller);
    ++reports;
  });
  alone.solve(Poset::from_expression("chomp(8,8)"));
  EXPECT_GT(reports, 0);
}

TEST(Runner, ReportsProgressAndIsStoppedFromAnotherThread) {
  for (const LongCall& call : long_calls()) {
    std::atomic<bool> under_way = false;
    std::atomic<bool> asked = false;
    Runner runner({}, [&](const Progress& progress) {
      EXPECT_EQ(progress.things, call.things);
      under_way = true;
      while (!asked) std::this_thread::yield();
    });
    const std::jthread stopper([&](const std::stop_token& ended) {
      while (!under_way && !ended.stop_requested()) std::this_thread::yield();
      runner.stop();
      asked = true;
    });
    EXPECT_THROW(call.make(runner), posetgame::Stopped);
  }
}

TEST(Runner, AnExceptionFromProgressEndsTheCall) {
  struct Enough {};
  const Runner runner({}, [](const Progress&) { throw Enough(); });
  for (const LongCall& call : long_calls()) EXPECT_THROW(call.make(runner), Enough);
}

TEST(Runner, StaysStoppedAndLeavesOthersAlone) {
  Runner runner;
  const auto visit = [&](const Poset& poset) {
    runner.stop();
    EXPECT_EQ(posetgame::solve(poset).move_values.size(), 6);
    runner.solve(poset);
  };
  EXPECT_THROW(runner.for_each_poset(6, visit), posetgame::Stopped);
  EXPECT_THROW(runner.census(1), posetgame::Stopped);
  EXPECT_STREQ(posetgame::Stopped().what(), "stopped on request");
}

}  // namespace
