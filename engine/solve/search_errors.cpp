#include "engine/solve/search_errors.hpp"

#include <fmt/format.h>

#include "engine/search/too_large.hpp"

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
  } catch (const TooManyPositions& size) {
    const std::string_view about = size.at_least ? "at least" : "about";
    throw SearchTooLarge(
        budget.error(work, fmt::format(" out of {} {:.2g}, which would need {} {}{}", about,
                                       size.positions, about, bytes_text(size.bytes), end())));
  } catch (const NoTable&) {
    throw SearchTooLarge(ResourceError(
        fmt::format("{} has no table: its positions are too many or too irregular to number "
                    "within the memory limit of {}{}",
                    work, bytes_text(budget.limit()), end())));
  } catch (const OverBudget&) {
    throw SearchTooLarge(budget.error(work, end()));
  }
}

}  // namespace pg
