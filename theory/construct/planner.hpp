// Plans a small poset for any set of values. It does not try every way, so a smaller may exist.
#pragma once

#include <span>
#include <vector>

#include "engine/base/run_control.hpp"
#include "engine/poset/nimber_set.hpp"
#include "theory/construct/few_values.hpp"

namespace pg {

class Planner {
 public:
  // The seeds must outlive the planner and its plans.
  explicit Planner(const Seeds& seeds) : seeds_(&seeds), few_(seeds) {}

  // Null if it finds no way within max_elements.
  SharedPlan plan(const NimberSet& set, const RunControl& control = {});
  // Whether a census or the bound on sizes shows that no smaller poset has the plan's set.
  bool is_least(const Plan& plan, const NimberSet& set) const;

 private:
  SharedPlan unsplit(const NimberSet& set, const RunControl& control);
  SharedPlan in_layers(std::span<const Nimber> values, const RunControl& control);
  SharedPlan by_blocks(const NimberSet& set, Nimber length, const RunControl& control);

  const Seeds* seeds_;
  FewValuesPlanner few_;
};

}  // namespace pg
