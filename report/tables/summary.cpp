#include "report/tables/summary.hpp"

#include <algorithm>

namespace pg {

void OutcomeCounts::add(const CensusRow& row, Play play) {
  all.add(row);
  if (value_of(row.option_set, play) == 0) second_player_wins.add(row);
  if (is_weakly_canonical(row.option_set, play)) weakly_canonical.add(row);
}

Count SizeSummary::with_grundy(Nimber grundy) const {
  const auto found = by_grundy.find(grundy);
  return found == by_grundy.end() ? 0 : found->second.posets;
}

SetSummary::AtSize SetSummary::at(std::size_t size) const {
  AtSize found{.size = size};
  for (const AtSize& entry : sizes) {
    if (entry.size == size) return entry;
    if (entry.size < size) found.running_total = entry.running_total;
  }
  return found;
}

CensusSummary summarise(const CensusTable& table, bool complete) {
  CensusSummary summary;
  summary.where = table.where;
  summary.play = table.play;
  summary.labelled = table.labelled;
  for (const Property& property : table.by) summary.properties.push_back({property});

  // Rows come in order of size, so a set's first row has its least size.
  for (const CensusRow& row : table.rows) {
    SizeSummary& size = summary.sizes[row.size];
    size.add(row, table.play);
    size.by_grundy[value_of(row.option_set, table.play)].add(row);
    size.by_option_set[row.option_set].add(row);
    summary.by_set_and_size[{row.option_set, row.size}].add(row);
    for (std::size_t i = 0; i < table.by.size(); ++i) {
      PropertySummary& split = summary.properties[i];
      split.by_size_and_value[{row.size, row.properties[i]}].add(row, table.play);
      split.by_value[row.properties[i]][{row.option_set, row.size}].add(row);
    }

    SetSummary& set = summary.sets[row.option_set];
    if (set.sizes.empty()) {
      set.witness = to_poset(row.example);
      set.sizes.push_back({row.size, 0, 0});
      ++size.new_option_sets;
    } else if (set.sizes.back().size != row.size) {
      set.sizes.push_back({row.size, 0, set.sizes.back().running_total});
    }
    SetSummary::AtSize& last = set.sizes.back();
    last.posets = checked_sum(last.posets, row.posets);
    last.running_total = checked_sum(last.running_total, row.posets);
  }
  if (complete && !table.rows.empty()) {
    for (std::size_t size = 0; size < table.rows.back().size; ++size) summary.sizes[size];
  }
  return summary;
}

std::vector<NimberSet> sets_with_values_up_to(Nimber largest) {
  std::vector<NimberSet> sets;
  for (std::uint64_t bits = 1; bits >> (largest + 1) == 0; ++bits) {
    sets.push_back(NimberSet::from_bits(bits));
  }
  std::sort(sets.begin(), sets.end(), [](const NimberSet& a, const NimberSet& b) {
    return std::pair(a.size(), a.values()) < std::pair(b.size(), b.values());
  });
  return sets;
}

}  // namespace pg
