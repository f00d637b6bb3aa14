// Solves samples of a fast census again, by nauty and the plain solver.
//
// The known totals cannot show a poset that is counted under the wrong set, as a bad compiler or a
// bad processor would count it. A sample is one block of grandchildren, with the very option sets
// and properties that were given to the census.
#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <memory>
#include <utility>

#include "census/count/counter.hpp"
#include "census/count/plain_counter.hpp"

namespace pg {

inline constexpr double default_audit_percent = 1;

// The audit of one run, which its threads share. Solving earns time, and samples spend it.
class Audit {
 public:
  // The share of all the time, from 0 to 100.
  explicit Audit(double percent = default_audit_percent);

 private:
  friend class Auditor;

  double percent_;
  std::atomic<std::int64_t> credit_;  // in nanoseconds
};

// One thread's part in it.
class Auditor {
 public:
  Auditor(Audit& audit, const CensusJob& job, int size);

  // Time counts from here, and not while the thread was elsewhere.
  void resume() { since_ = Clock::now(); }

  // Called for every block. Throws CheckError if it takes this one, and the methods disagree.
  void offer(const SolvedBlock& solved, const RunControl& control) {
    if (--blocks_to_pass_ < 0 && is_due()) check(solved, control);
  }

  // The posets of the samples since the last call.
  std::uint64_t take_agreed() { return std::exchange(agreed_, 0); }

 private:
  using Clock = std::chrono::steady_clock;

  bool is_due();
  void check(const SolvedBlock& solved, const RunControl& control);
  std::int64_t lap();

  Audit& audit_;
  const CensusJob& job_;
  int size_;
  int blocks_to_pass_ = 0;
  std::uint64_t agreed_ = 0;
  Clock::time_point since_ = Clock::now();
  // Made for the first sample.
  std::unique_ptr<Counter> fast_;
  std::unique_ptr<PlainCounter> plain_;
  NautyGenerator nauty_;
};

}  // namespace pg
