#include "engine/solve/search_errors.hpp"

#include <fmt/format.h>

#include "engine/search/search.hpp"

namespace pg {

void check_strategy(const SolveOptions& options) {
  if (options.play != Play::normal && options.strategy == Strategy::components) {
    throw InputError("the components search adds values by xor, which needs normal play");
  }
}

void explaining_limits(const Budget& budget, const std::string& work,
                       const std::function<void()>& search,
                       const std::function<std::string()>& afterword) {
  const auto end = [&] { return afterword ? afterword() : ""; };
  try {
    search();
  } catch (const TooManyPositions& bound) {
    throw SearchTooLarge(budget.error(
        work, fmt::format(" out of at least {:.2g}, which it cannot hold{}", bound.least, end())));
  } catch (const NoTable&) {
    throw SearchTooLarge(ResourceError(
        fmt::format("{} has no table: its positions are too many for the memory limit of {}, or "
                    "too irregular to number{}",
                    work, bytes_text(budget.limit()), end())));
  } catch (const OverBudget&) {
    throw SearchTooLarge(budget.error(work, end()));
  }
}

}  // namespace pg
