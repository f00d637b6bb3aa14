#include "census/run/unit_solver.hpp"

#include "census/count/block_solver.hpp"
#include "census/count/plain_counter.hpp"
#include "census/run/block_walk.hpp"

namespace pg {
namespace {

class PlainSolver final : public UnitSolver {
 public:
  PlainSolver(const CensusJob& job, int size) : counter_(job, size) {}

  void count(std::span<const WorkUnit> units, const RunControl& control) override {
    for (const WorkUnit& unit : units) counter_.count_below(unit.root, control);
  }
  CensusRows take_rows() override { return counter_.take_rows(); }
  std::uint64_t take_audited() override { return 0; }

 private:
  PlainCounter counter_;
};

class LaneSolver final : public UnitSolver {
 public:
  LaneSolver(const CensusJob& job, int size, Audit& audit, std::unique_ptr<Kernel> kernel)
      : walk_({job.where, size, job.play}),
        solver_({job.where, size, job.play}, walk_.later_bounds(), job.by, std::move(kernel)),
        counter_(make_counter(job, size)),
        auditor_(audit, job, size) {}

  void count(std::span<const WorkUnit> units, const RunControl& control) override {
    SolvedTree& node = walk_.node();
    Grandchildren& block = walk_.block();
    const auto load = [&] { solver_.load(node, block); };
    const auto solve_block = [&] {
      const SolvedBlock solved = solver_.solve(node, block);
      counter_->count(solved);
      auditor_.offer(solved, control);
    };
    auditor_.resume();
    for (const WorkUnit& unit : units) walk_.walk(unit.root, load, solve_block, control);
  }
  CensusRows take_rows() override { return counter_->take_rows(); }
  std::uint64_t take_audited() override { return auditor_.take_agreed(); }

 private:
  BlockWalk walk_;
  BlockSolver solver_;
  std::unique_ptr<Counter> counter_;
  Auditor auditor_;
};

}  // namespace

std::unique_ptr<UnitSolver> make_unit_solver(const CensusJob& job, int size, Audit& audit,
                                             const KernelMaker& kernel) {
  if (job.method == Method::nauty || size < 2) return std::make_unique<PlainSolver>(job, size);
  return std::make_unique<LaneSolver>(job, size, audit, kernel());
}

}  // namespace pg
