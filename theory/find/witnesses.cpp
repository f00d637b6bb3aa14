#include "theory/find/witnesses.hpp"

#include <fmt/format.h>

#include <limits>

#include "census/run/selection.hpp"
#include "engine/base/errors.hpp"
#include "engine/solve/mask_solver.hpp"
#include "engine/solve/option_set_rules.hpp"
#include "theory/construct/known_witnesses.hpp"

namespace pg {
namespace {

[[noreturn]] void fail_to_find(const WitnessQuery& query, const std::string& reason,
                               const RunControl& control) {
  const std::optional<Witness> known = smallest_known_poset(query.option_set, control);
  const std::string what_is_known =
      known ? fmt::format("the smallest {}poset with it has {} elements",
                          known->least ? "" : "known ", known->elements())
            : "a larger poset has it (proved in docs/theory.md), but none is known that is small "
              "enough to solve";
  throw NoWitnessFound(fmt::format("{} was not found up to {} elements{}; {}",
                                   to_string(query.option_set), query.up_to, reason, what_is_known),
                       known.has_value());
}

void confirm_plainly(std::span<const SmallPoset> posets, OptionMask wanted) {
  for (const SmallPoset& poset : posets) {
    if (const Mask plain = play(poset).options; plain != wanted) {
      throw CheckError(fmt::format(
          "the search gave {} for a poset of {} elements, but the plain solver gives {}",
          to_string(NimberSet::from_bits(wanted)), poset.size,
          to_string(NimberSet::from_bits(plain))));
    }
  }
}

}  // namespace

std::size_t find_witnesses(const WitnessQuery& query, const WitnessVisitor& visit,
                           const RunControl& control) {
  refuse_if_impossible(query.option_set);
  const int least = static_cast<int>(least_possible_size(query.option_set));
  if (least > query.up_to) {
    fail_to_find(query, fmt::format(": it needs at least {}", least), control);
  }
  const OptionMask wanted = query.option_set.bits().value();
  const int most = wanted == 0 ? 0 : query.up_to;  // Lemma 2
  Conditions conditions;
  conditions.game.require_option_set(query.option_set);
  const std::size_t limit = query.limit.value_or(std::numeric_limits<std::size_t>::max());
  const std::size_t enough = query.limit.value_or(1);
  std::size_t found = 0;
  for (int size = least; size <= most && found < enough; ++size) {
    const std::string things = fmt::format("posets of {} elements", size);
    const RunControl each = {control.threads, control.stop, [&](const Progress& progress) {
                               control.report({things, progress.done, progress.total});
                             }};
    const Selection selection = {.size = size, .conditions = conditions};
    const std::vector<SmallPoset> posets = first_posets(selection, limit - found, each);
    confirm_plainly(posets, wanted);
    if (!posets.empty()) visit(posets);
    found += posets.size();
  }
  if (found == 0) fail_to_find(query, "", control);
  return found;
}

}  // namespace pg
