#include "report/tables/unseen_sets.hpp"

#include <fmt/format.h>

#include "engine/solve/option_set_rules.hpp"

namespace pg {

std::vector<UnseenSet> unseen_sets(const ReportSubject& subject) {
  const CensusSummary& summary = subject.summary;
  Planner planner(built_in_seeds());
  std::vector<UnseenSet> sets;
  for (const NimberSet& set : sets_with_values_up_to(largest_small_value)) {
    if (summary.sets.contains(set)) continue;
    UnseenSet& unseen = sets.emplace_back(UnseenSet{set});
    if (summary.play == Play::normal) unseen.impossible_since = why_impossible(set);
    if (!summary.is_of_all_posets_in_normal_play()) continue;
    unseen.smallest_known = smallest_known_poset(set, planner);
    if (subject.complete && unseen.smallest_known &&
        unseen.smallest_known->elements() <= subject.largest_size()) {
      throw CheckError(fmt::format("{}: n = {}, option set {}: the table lacks it, but {} has it",
                                   subject.table_name, unseen.smallest_known->elements(),
                                   to_string(set), unseen.smallest_known->expression));
    }
  }
  return sets;
}

}  // namespace pg
