// Draws the samples of one size. Each chain has its own random numbers and its own quota, so the
// samples do not depend on the threads.
#pragma once

#include <atomic>
#include <functional>
#include <vector>

#include "engine/property/given_game.hpp"
#include "sample/chain/burn_in.hpp"
#include "sample/estimate/share.hpp"
#include "sample/job.hpp"

namespace pg {

// The job's posets of one size, before any condition that is not a bound on height or width.
Population population_of(const SampleJob& job, int size);

class SizeSampler {
 public:
  // Takes a sample's result, and the number of its chain. These run one at a time, in a fixed
  // order.
  using Take = std::function<void(std::size_t chain)>;
  // Runs on any thread, perhaps twice, and perhaps for a poset that proves not to be needed.
  using Examine = std::function<Take(GivenGame&)>;

  // Runs the burn-in. The job and the control must outlive it.
  SizeSampler(const SampleJob& job, int size, const RunControl& control);

  // Throws InputError if the class is too rare, and ResourceError if a poset is too hard.
  void run(const Examine& examine, bool needs_values);

  const Pace& pace() const { return pace_; }

 private:
  struct Draw {
    std::size_t chain;
    WordPoset poset;
  };

  std::vector<Draw> draw_round(std::uint64_t length);
  void examine_round(const std::vector<Draw>& round, const Examine& examine, bool needs_values);
  void admit(std::size_t chain, const Take& take);
  void refuse_if_too_rare() const;
  void report() const;

  const SampleJob& job_;
  const RunControl& control_;
  Population population_;
  bool filters_;
  std::vector<MarkovChain> chains_;
  Pace pace_;
  ChainCounts wanted_{};  // members still to be found
  std::uint64_t draws_ = 0;
  std::uint64_t members_ = 0;  // of the class, among those
  std::atomic<std::uint64_t> taken_ = 0;
};

}  // namespace pg
