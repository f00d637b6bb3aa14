#include "engine/solve/search_errors.hpp"

#include <fmt/format.h>

#include "engine/search/shortage.hpp"

namespace pg {

void check_strategy(const SolveOptions& options) {
  if (options.play != Play::normal && options.strategy == Strategy::components) {
    throw InputError("the components search adds values by xor, which needs normal play");
  }
}

void explaining_limits(const Budget& budget, const std::string& work,
                       const std::function<void()>& search,
                       const std::function<std::string()>& afterword) {
  Shortage shortage;
  try {
    return search();
  } catch (const Shortage& known) {
    shortage = known;
  } catch (const OverBudget&) {
    // It came while the search was set up.
  }
  std::string rest = afterword ? afterword() : "";
  if (shortage.kind == Shortage::Kind::no_table) {
    throw SearchTooLarge(ResourceError(
        fmt::format("{} has no table: its positions are too many or too irregular to number "
                    "within the memory limit of {}{}",
                    work, bytes_text(budget.limit()), rest)));
  }
  if (shortage.has_figures()) {
    rest = fmt::format(" out of {0} {1:.2g}, which would need {0} {2}{3}",
                       shortage.kind == Shortage::Kind::about ? "about" : "at least",
                       shortage.positions, bytes_text(shortage.bytes), rest);
  }
  throw SearchTooLarge(budget.error(work, shortage.solved, rest));
}

}  // namespace pg
