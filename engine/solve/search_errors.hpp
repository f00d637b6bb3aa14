// The errors of a search that cannot start, or that gives up.
#pragma once

#include <functional>
#include <string>

#include "engine/base/budget.hpp"
#include "engine/solve/solve_options.hpp"

namespace pg {

// A search stopped at the memory limit, or would. If it was for values, one for the outcome alone
// may still fit.
struct SearchTooLarge : ResourceError {
  explicit SearchTooLarge(const ResourceError& error) : ResourceError(error) {}
};

// Throws InputError for Strategy::components in misère play.
void check_strategy(const SolveOptions& options);

// Calls `search`. In place of OverBudget it throws SearchTooLarge, which names `work`, such as
// "the search of 30 elements", and ends with `afterword()`.
void explaining_limits(const Budget& budget, const std::string& work,
                       const std::function<void()>& search,
                       const std::function<std::string()>& afterword = nullptr);

}  // namespace pg
