// How a poset is put together from seeds, and the game expression that says so.
#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <vector>

#include "theory/construct/seeds.hpp"

namespace pg {

struct Plan;
// Null where none is known; a plan with such a part is null too.
using SharedPlan = std::shared_ptr<const Plan>;

struct Plan {
  enum class Kind { seed, chain, sum, series, product };

  Kind kind = Kind::chain;
  std::size_t elements = 0;
  std::vector<SharedPlan> parts{};
  const Seed* seed = nullptr;
};

SharedPlan plan_of(const Seed& seed);  // which must outlive it
SharedPlan chain_plan(std::size_t elements);
SharedPlan sum_plan(const SharedPlan& first, const SharedPlan& second);
SharedPlan series_plan(std::vector<SharedPlan> from_the_bottom);
// Each element becomes a chain of `length`.
SharedPlan product_plan(const SharedPlan& outer, std::size_t length);

// The first if they tie.
inline const SharedPlan& smaller_plan(const SharedPlan& first, const SharedPlan& second) {
  return second && (!first || second->elements < first->elements) ? second : first;
}

// Seeds are written as sums of chains, antichains and primes.
std::string expression_of(const Plan& plan);

}  // namespace pg
