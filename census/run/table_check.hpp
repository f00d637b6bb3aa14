// Checks a census table against what can be known without running the census again.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "census/table.hpp"
#include "engine/base/run_control.hpp"
#include "enumerate/known_counts.hpp"

namespace pg {

// Of the table's class, up to its largest size.
enum class Coverage { some_posets, all_posets };

// The class_totals for the table's sizes, or none if no census reaches those. They can take
// seconds, so a caller that needs them twice passes them on.
std::vector<std::uint64_t> expected_totals(const CensusTable& table,
                                           const RunControl& control = {});

// A table of given posets has the same columns as a complete census, so the two are told apart by
// their counts: here fewer than half of the sizes differ from the number of posets in the class,
// among those for which that is published or quickly found, and the first is not missing. A census
// with a damaged row still qualifies, as does any table that carries its own totals.
Coverage apparent_coverage(const CensusTable& table, std::span<const std::uint64_t> totals);

// What the counts of a complete table can be held to, by its class and its play.
struct CountChecks {
  KnownTotals totals;
  // The disconnected counts follow from the connected counts at smaller sizes.
  bool disconnected = false;
};

CountChecks count_checks(const CensusTable& table);

// The table may be sound, but does not count all posets.
struct IncompleteCensus : CheckError {
  using CheckError::CheckError;
};

// Throws CheckError unless each example of up to 16 elements is in the class, and has its row's
// properties and, solved plainly, its set. A complete table must also pass its count_checks.
void check_table(const CensusTable& table, Coverage coverage, const RunControl& control = {});
void check_table(const CensusTable& table, Coverage coverage, std::span<const std::uint64_t> totals,
                 const RunControl& control);

}  // namespace pg
