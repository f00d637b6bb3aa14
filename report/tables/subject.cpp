#include "report/tables/subject.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "census/own_totals.hpp"
#include "census/run/census.hpp"
#include "census/tuning.hpp"

namespace pg {
namespace {

// The properties are added up, since those of a plug-in cannot be found again.
void compare_with_fresh_census(const CensusTable& table, std::size_t largest,
                               const RunControl& control) {
  const CensusTable fresh = census_table({.max_size = static_cast<int>(largest),
                                          .labelled = table.labelled,
                                          .where = table.where,
                                          .play = table.play},
                                         control.without_progress());
  std::map<std::pair<std::size_t, NimberSet>, std::array<PosetCounts, 2>> both;
  for (const CensusRow& row : table.rows) both[{row.size, row.option_set}][0].add(row);
  for (const CensusRow& row : fresh.rows) both[{row.size, row.option_set}][1].add(row);
  for (const auto& [key, counts] : both) {
    if (key.first > largest) return;
    for (const auto& [what, column] : {std::pair("posets", &PosetCounts::posets),
                                       {"connected posets", &PosetCounts::connected},
                                       {"labelled posets", &PosetCounts::labelled}}) {
      if (counts[0].*column == counts[1].*column) continue;
      throw IncompleteCensus(fmt::format(
          "n = {}, option set {}: the table has {} {}, but a fresh count gives {}", key.first,
          to_string(key.second), counts[0].*column, what, counts[1].*column));
    }
  }
}

}  // namespace

std::optional<std::string> ReportSubject::caveat() const {
  if (!complete || sure_sizes > largest_size()) return std::nullopt;
  if (known_totals > largest_size()) {
    return fmt::format("From n = {} on, nothing has checked the counts but their totals of posets.",
                       sure_sizes);
  }
  return fmt::format("From n = {} on, nothing has checked that the table counts the whole class.",
                     known_totals);
}

ReportSubject checked_subject(const CensusTable& table, std::string table_name,
                              std::optional<Coverage> coverage, const RunControl& control) {
  std::vector<std::uint64_t> totals;
  if (coverage != Coverage::some_posets) totals = expected_totals(table, control);
  if (!coverage) coverage = apparent_coverage(table, totals);
  const bool complete = coverage == Coverage::all_posets;
  ReportSubject subject{std::move(table_name), summarise(table, complete), complete,
                        count_checks(table)};
  check_table(table, *coverage, totals, control);
  if (!complete) return subject;

  std::size_t last_sure = subject.largest_size();
  subject.has_own_totals = !table.totals.empty();
  if (!subject.has_own_totals && !has_published_totals(table, last_sure)) {
    last_sure = std::min(last_sure, tuning::largest_recounted_size);
    compare_with_fresh_census(table, last_sure, control);
  }
  subject.sure_sizes = last_sure + 1;
  subject.known_totals = std::max(totals.size(), subject.sure_sizes);
  return subject;
}

}  // namespace pg
