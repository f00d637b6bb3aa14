#include "cli/support/solving.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "engine/base/errors.hpp"
#include "engine/base/location.hpp"
#include "engine/base/machine.hpp"
#include "formats/text/strings.hpp"

namespace pg::cli {
namespace {

// Such as "512M", "1.5GiB" or "2 gb". All units are powers of 1024, as in Slurm.
std::uint64_t parse_memory_size(const std::string& text) {
  const std::size_t digits = std::min(text.find_first_not_of("0123456789."), text.size());
  double bytes = real_number(text.substr(0, digits)).value_or(0);
  const std::string lowered = lower_case(trim(text.substr(digits)));
  std::string_view unit = lowered;
  if (const std::size_t power = std::string_view("kmgt").find(unit.empty() ? ' ' : unit[0]);
      power != std::string_view::npos) {
    bytes *= std::pow(1024, power + 1);
    unit.remove_prefix(1);
    take_prefix(unit, "i");
  }
  take_prefix(unit, "b");
  if (!unit.empty() || !std::isfinite(bytes) || bytes < 1) {
    throw InputError(fmt::format(
        "--memory: {} is not a size; give bytes, or a number with K, M, G or T, such as 512M",
        excerpt(text)));
  }
  // A limit beyond what the process can have would only end in the system killing it.
  return static_cast<std::uint64_t>(std::min(bytes, 0.95 * static_cast<double>(usable_memory())));
}

}  // namespace

void SolverFlags::declare(Command command) {
  command.text("--memory", "SIZE", memory,
               "Stop at this much memory, such as 512M or 4G (default: 3/4 of what is available)");
  command.text("--strategy", "S", strategy,
               fmt::format("How to search prime factors: {}", fmt::join(strategy_names, ", ")));
}

void SolverFlags::declare_misere(Command command) {
  command.flag("--misere", misere, "Misere play: whoever moves last loses");
}

SolveOptions SolverFlags::options() const {
  SolveOptions result;
  if (memory) result.memory = parse_memory_size(*memory);
  if (strategy) {
    const auto* const name = std::find(strategy_names.begin(), strategy_names.end(), *strategy);
    if (name == strategy_names.end()) {
      throw InputError(fmt::format("--strategy: {} is not one of {}", excerpt(*strategy),
                                   fmt::join(strategy_names, ", ")));
    }
    result.strategy = static_cast<Strategy>(name - strategy_names.begin());
  }
  if (misere) result.play = Play::misere;
  if (misere && result.strategy == Strategy::components) {
    throw InputError(
        "--strategy components adds values by xor, which needs normal play; with --misere give "
        "automatic, table or symmetry");
  }
  return result;
}

void solve_records(StreamSteps steps, const SolveOptions& options, const std::string& source,
                   const RunControl& control) {
  steps.work = [&, work = steps.work](const PosetRecord& record, const auto&... rest) {
    try {
      return work(record, rest...);
    } catch (const ResourceError& error) {
      const std::string place = record.line == 0 ? "" : fmt::format("{}:{}: ", source, record.line);
      throw ResourceError(place + error.what());
    }
  };
  solve_stream(steps, options, control);
}

}  // namespace pg::cli
