// Checks a census table against what can be known without running the census again.
#pragma once

#include "census/table.hpp"
#include "theory/statistics/summary.hpp"

namespace posetgame {

// A table from `census --input` has the same columns as a complete census, so the two are told
// apart by their counts: here the sizes run from 0 to some N without a gap, and fewer than N/2 of
// them differ from the published number of posets. A census with a damaged row still qualifies.
bool is_meant_as_complete(const CensusSummary& summary);

// For each size from 0 to the largest, the disconnected posets by option set, as they follow from
// the connected counts at smaller sizes.
std::vector<std::map<NimberSet, Count>> implied_disconnected_counts(const CensusSummary& summary);

// Throws CheckError unless each disconnected count is the implied one and each size has the
// published totals. For a summary that is_meant_as_complete.
void check_complete_census(const CensusSummary& summary);

// Throws CheckError unless each example of up to 16 elements, solved plainly, has its row's set.
void check_examples(const CensusTable& table);

}  // namespace posetgame
