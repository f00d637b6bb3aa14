#include "theory/construct/known_witnesses.hpp"

#include <fmt/format.h>

#include "engine/solve/option_set_rules.hpp"
#include "formats/expression.hpp"
#include "theory/confirmation.hpp"

namespace pg {

std::optional<Witness> smallest_known_poset(const NimberSet& set, const RunControl& control) {
  Planner planner(built_in_seeds());
  return smallest_known_poset(set, planner, control);
}

std::optional<Witness> smallest_known_poset(const NimberSet& set, Planner& planner,
                                            const RunControl& control) {
  const SharedPlan plan = planner.plan(set, control);
  if (!plan) return std::nullopt;
  Witness witness = {set, expression_of(*plan), {}, planner.is_least(*plan, set)};
  witness.order = parse_expression(witness.expression).order;
  const NimberSet found = option_set_afresh(witness.order, {}, control.without_progress());
  if (found != set || witness.elements() != plan->elements) {
    throw CheckError(fmt::format(
        "the poset built for {} should have {} elements, but has {} and the option set {}",
        to_string(set), plan->elements, witness.elements(), to_string(found)));
  }
  return witness;
}

void refuse_if_impossible(const NimberSet& set) {
  if (const auto reason = why_impossible(set)) {
    throw NoSuchPoset(
        fmt::format("{} is impossible: {} (proved in docs/theory.md)", to_string(set), *reason));
  }
}

}  // namespace pg
