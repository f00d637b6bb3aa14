// A table that has been checked as far as it can be, and what a report may say of it.
#pragma once

#include <optional>
#include <string>

#include "census/run/table_check.hpp"
#include "report/tables/summary.hpp"

namespace pg {

// The "small" sets, each drawn or listed as unseen, have no larger value.
inline constexpr Nimber largest_small_value = 6;
// The sets with a curve and b-files of their own have no larger value.
inline constexpr Nimber largest_plotted_value = 3;

struct ReportSubject {
  std::string table_name;
  CensusSummary summary;         // of at least one row
  bool complete = false;         // a census that has passed check_table
  CountChecks checks{};          // those that it passed, if so
  std::size_t known_totals = 0;  // the sizes, from 0, whose numbers of posets it was held to
  std::size_t sure_sizes = 0;    // those at which every column of counts was held to something
  bool has_own_totals = false;

  std::size_t largest_size() const { return summary.sizes.rbegin()->first; }
  // A sentence, if a table that passes for complete could not be checked at every size.
  std::optional<std::string> caveat() const;
};

// Without a `coverage`, the table's counts tell it. Throws CheckError as check_table does.
ReportSubject checked_subject(const CensusTable& table, std::string table_name,
                              std::optional<Coverage> coverage, const RunControl& control = {});

}  // namespace pg
