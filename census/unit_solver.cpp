#include "census/unit_solver.hpp"

#include "census/count/counter.hpp"
#include "census/count/plain_counter.hpp"

namespace pg {
namespace {

class PlainSolver final : public UnitSolver {
 public:
  PlainSolver(const CensusJob& job, int size) : counter_(job, size) {}

  CensusRows solve(std::span<const WorkUnit> units, const RunControl& control) override {
    for (const WorkUnit& unit : units) counter_.count_below(unit.root, control);
    return counter_.take_rows();
  }

 private:
  PlainCounter counter_;
};

// Walks down to the grandparents, and builds no poset of the last two sizes.
class LaneSolver final : public UnitSolver {
 public:
  LaneSolver(const CensusJob& job, int size, Audit& audit, std::unique_ptr<Kernel> kernel)
      : size_(size),
        kernel_(std::move(kernel)),
        counter_(make_counter(job, size)),
        auditor_(audit, job, size) {}

  CensusRows solve(std::span<const WorkUnit> units, const RunControl& control) override {
    auditor_.resume();
    for (const WorkUnit& unit : units) {
      go_to(node_, unit.root);
      walk_to_size(node_, size_ - 2, [&] { solve_grandchildren(control); });
    }
    return counter_->take_rows();
  }

 private:
  void solve_grandchildren(const RunControl& control) {
    block_.load(node_.tree());
    kernel_->load(node_, block_);
    counter_->load(block_);
    while (block_.next_block()) {
      control.throw_if_stopped();
      const OptionSets sets = kernel_->solve(block_);
      counter_->count(node_, block_, sets);
      auditor_.offer(node_, block_, sets, control);
    }
  }

  int size_;
  SolvedTree node_;
  Grandchildren block_;
  std::unique_ptr<Kernel> kernel_;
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
