#include "theory/witnesses.hpp"

#include <fmt/format.h>

#include <limits>

#include "census/selection.hpp"
#include "engine/base/errors.hpp"
#include "engine/solve/mask_solver.hpp"
#include "engine/solve/option_set_rules.hpp"
#include "enumerate/known_counts.hpp"

namespace pg {
namespace {

void refuse_if_excluded(const WitnessQuery& query) {
  const std::string set = to_string(query.option_set);
  if (const auto reason = why_impossible(query.option_set)) {
    throw CheckError(fmt::format("{} is impossible: {} (proved in docs/theory.md)", set, *reason));
  }
  const std::size_t least = least_possible_size(query.option_set);
  if (least > static_cast<std::size_t>(query.up_to)) {
    throw CheckError(fmt::format("{} was not found up to {} elements: it needs at least {}", set,
                                 query.up_to, least));
  }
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
  refuse_if_excluded(query);
  const OptionMask wanted = query.option_set.bits().value();

  const int least = static_cast<int>(least_possible_size(query.option_set));
  const int most = wanted == 0 ? 0 : query.up_to;  // Lemma 2
  const auto posets_before = [&](int size) {
    return static_cast<double>(known_count({}, least, size - 1).value());
  };
  const std::size_t limit = query.limit.value_or(std::numeric_limits<std::size_t>::max());
  const std::size_t enough = query.limit.value_or(1);
  std::size_t found = 0;
  for (int size = least; size <= most && found < enough; ++size) {
    const RunControl each = {control.threads, control.stop, [&](const Progress& progress) {
                               control.report({progress.things, posets_before(size) + progress.done,
                                               posets_before(most + 1)});
                             }};
    const Selection selection = {.size = size,
                                 .conditions = {.game = {.option_sets = {query.option_set}}}};
    const std::vector<SmallPoset> posets = first_posets(selection, limit - found, each);
    confirm_plainly(posets, wanted);
    if (!posets.empty()) visit(posets);
    found += posets.size();
  }
  if (found == 0) {
    throw CheckError(
        fmt::format("{} was not found up to {} elements; no known rule excludes it, "
                    "so a larger poset may have it",
                    to_string(query.option_set), query.up_to));
  }
  return found;
}

}  // namespace pg
