// Tallies batches of work units, on one thread.
#pragma once

#include <atomic>
#include <memory>
#include <span>

#include "census/job.hpp"

namespace pg {

class UnitSolver {
 public:
  virtual ~UnitSolver() = default;

  // A row's example may come from an earlier unit that this solver had, which changes no sum of
  // tallies from the start. Once `stop` is set, the result and the solver are worthless.
  virtual TallyRows solve(std::span<const WorkUnit> units, const std::atomic<bool>& stop) = 0;
};

// Whether the posets of this size are counted straight from the vector lanes, or listed one by
// one, which is many times slower.
bool counts_in_lanes(const CensusJob& job, int size);

std::unique_ptr<UnitSolver> make_unit_solver(const CensusJob& job, int size);

}  // namespace pg
