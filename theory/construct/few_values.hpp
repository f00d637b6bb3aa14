// Plans a poset for a set of few values, by undoing the three rules in every way until seeds
// remain.
//
//   (A + B)* = (A* xor G(B)) and (B* xor G(A))
//   (A : B)* = A* and, for each k in B*, the k-th value missing from A*
//   (A * chain(2))* = 2a and 2a + 1, for each a in A*
#pragma once

#include <unordered_map>

#include "theory/construct/plan.hpp"

namespace pg {

// It remembers each set that it has tried.
class FewValuesPlanner {
 public:
  explicit FewValuesPlanner(const Seeds& seeds) : seeds_(&seeds) {}

  SharedPlan seed_for(LowValues set) const;
  SharedPlan plan(LowValues set);

 private:
  // A summand may have as many values as the sum. It is then made of parts that have fewer, so that
  // the recursion ends.
  enum class Summands { any, fewer_values };

  SharedPlan plan(LowValues set, Summands summands);
  SharedPlan as_series(LowValues set);
  SharedPlan as_sum(LowValues set, Summands summands);
  SharedPlan as_product(LowValues set);

  const Seeds* seeds_;
  std::unordered_map<LowValues, SharedPlan> plans_, plans_of_fewer_values_;
};

}  // namespace pg
