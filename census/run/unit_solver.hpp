// Tallies batches of work units, on one thread.
#pragma once

#include <functional>
#include <memory>
#include <span>

#include "census/job.hpp"
#include "census/kernel/kernel.hpp"
#include "census/run/audit.hpp"

namespace pg {

using KernelMaker = std::function<std::unique_ptr<Kernel>()>;

class UnitSolver {
 public:
  virtual ~UnitSolver() = default;

  // Units must come in order. A row's example may come from an earlier call, which changes no sum
  // of tallies from the start. After an exception the solver is worthless.
  CensusRows solve(std::span<const WorkUnit> units, const RunControl& control) {
    count(units, control);
    return take_rows();
  }

  virtual void count(std::span<const WorkUnit> units, const RunControl& control) = 0;
  virtual CensusRows take_rows() = 0;
  // The posets that the audit has solved again since the last call.
  virtual std::uint64_t take_audited() = 0;
};

// The job and the audit must outlive the solver.
std::unique_ptr<UnitSolver> make_unit_solver(const CensusJob& job, int size, Audit& audit,
                                             const KernelMaker& kernel = make_kernel);

}  // namespace pg
