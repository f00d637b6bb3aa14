#include "theory/symmetric/symmetric_search.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <chrono>

#include "engine/base/errors.hpp"
#include "engine/base/pipeline.hpp"
#include "engine/solve/option_set_rules.hpp"
#include "formats/digraph6.hpp"
#include "theory/symmetric/climb.hpp"
#include "theory/tuning.hpp"

namespace pg {
namespace {

static_assert(largest_value_searched + 1 == batch_values);

int random_uppers(const NimberSet& set, Dice& dice) {
  const int wanted = static_cast<int>(set.values().back()) + tuning::surplus_uppers;
  return dice.between(tuning::least_uppers,
                      std::clamp(wanted, tuning::usual_uppers, tuning::most_uppers));
}

}  // namespace

SymmetricResult search_symmetric_posets(const SymmetricQuery& query, Seeds seeds,
                                        const RunControl& control) {
  const NimberSet& set = query.option_set;
  if (least_possible_size(set) > largest_value_searched + 1) {
    throw InputError(fmt::format("the search is for values up to {}, and the set has {}",
                                 largest_value_searched, set.values().back()));
  }
  const auto deadline =
      std::chrono::steady_clock::now() + std::chrono::duration<double>(query.seconds);
  std::atomic<bool> can_build = Planner(seeds).plan(set, control) != nullptr;
  const auto is_over = [&] {
    return can_build || control.stop_requested() || std::chrono::steady_clock::now() >= deadline;
  };

  SymmetricResult result;
  std::uint64_t rounds = 0;
  const auto next_round = [&] { return is_over() ? std::nullopt : std::optional(rounds++); };
  const auto run_round = [&](std::uint64_t round) {
    Dice dice(query.seed, round);
    const Symmetry symmetry(random_group(random_uppers(set, dice), dice));
    return climb(*set.bits(), symmetry, tuning::steps_a_round, dice, is_over);
  };
  // A round that was cut short is dropped, so that the result does not depend on the clock.
  const auto admit = [&](std::uint64_t /*round*/, const Findings& findings) {
    if (is_over()) return;
    result.posets += findings.posets;
    const std::size_t sets_before = seeds.by_option_set.size();
    for (const auto& [values, poset] : findings.smallest) {
      seeds.offer(values, {poset.size(), to_digraph6(poset.order())});
    }
    if (seeds.by_option_set.size() > sets_before) {
      can_build = Planner(seeds).plan(set, control) != nullptr;
    }
    control.report({"symmetric posets", static_cast<double>(result.posets)});
  };
  control.run([&] { run_in_order(next_round, run_round, admit, tuning::rounds_a_thread); });
  control.throw_if_stopped();
  Planner planner(seeds);
  result.witness = smallest_known_poset(set, planner, control);
  return result;
}

}  // namespace pg
