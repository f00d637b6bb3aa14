// The steps of a reduction so far, and the names of the elements that they bring in.
#pragma once

#include <utility>

#include "theory/reduce/reduction.hpp"

namespace pg {

class StepLog {
 public:
  explicit StepLog(const NamedPoset& start);

  // Fills in `replacement` and `elements_left`. Step 3 brings in r3.0, r3.1, ..., with more r's if
  // the poset has such names already.
  const ReductionStep& add(ReductionStep step, std::size_t new_elements);
  std::size_t elements_left() const { return elements_; }
  std::vector<ReductionStep> take_steps() { return std::move(steps_); }

 private:
  std::string prefix_;
  std::size_t elements_;
  std::size_t names_ = 0;
  std::vector<ReductionStep> steps_;
};

}  // namespace pg
