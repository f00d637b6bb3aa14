// The errors of a search that cannot start, or that gives up.
#pragma once

#include <functional>
#include <string>

#include "engine/base/budget.hpp"
#include "engine/solve/solve_options.hpp"

namespace pg {

// Throws InputError for Strategy::components in misère play.
void check_strategy(const SolveOptions& options);

// Calls `search`. In place of OverBudget it throws a ResourceError, which names `work`, such as
// "the search of 30 elements", and ends with `afterword()`.
void explaining_limits(const Budget& budget, const std::string& work,
                       const std::function<void()>& search,
                       const std::function<std::string()>& afterword = nullptr);

}  // namespace pg
