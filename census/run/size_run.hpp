// The stages of a census at one size. Threads solve batches in any order, but only the results of
// a prefix of the units are admitted to the tally, so that one number tells how far it has got.
//
// The serial stages only list units and put results in a queue. Adding those up is parallel.
#pragma once

#include <tbb/concurrent_queue.h>

#include <atomic>
#include <memory>
#include <mutex>
#include <shared_mutex>

#include "census/count/distinct_values.hpp"
#include "census/job.hpp"
#include "census/run/unit_solver.hpp"

namespace pg {

class SizeRun {
 public:
  // What one thread keeps from batch to batch.
  struct Worker {
    std::unique_ptr<UnitSolver> solver;
    UnitNumber last;
  };

  struct Solved {
    CensusRows rows;
    std::uint64_t posets = 0;
    std::uint64_t audited = 0;
  };

  // Carries on `state` at its present size, with batches that suit this many threads.
  SizeRun(CensusState& state, int threads, Audit& audit, KernelMaker kernel = make_kernel);

  // Serial. Empty at the end.
  UnitBatch next_batch(const RunControl& control);
  // Parallel. Also adds to the tally what has been admitted meanwhile.
  Solved solve(Worker& worker, const UnitBatch& batch, const RunControl& control);
  // Serial, in the order of the batches.
  void admit(const UnitBatch& batch, Solved solved);

  // In turn with admit(): adds up what is left, so that the state is fit to save.
  void settle();
  // Those admitted, of all sizes.
  std::uint64_t posets() const { return admitted_posets_; }

 private:
  void add_admitted();

  CensusState& state_;
  int threads_;
  Audit& audit_;
  KernelMaker kernel_;
  UnitSource source_;
  std::uint64_t admitted_posets_;
  std::int64_t listed_weight_ = 0;
  std::atomic<std::int64_t> posets_left_;  // an estimate, for a shard
  tbb::concurrent_queue<CensusRows> admitted_;
  std::shared_mutex adding_;
  DistinctValues values_;
  std::mutex noting_values_;
};

}  // namespace pg
