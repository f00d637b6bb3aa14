// Checks a census table against what can be known without running the census again.
#pragma once

#include "census/table.hpp"
#include "engine/base/run_control.hpp"

namespace pg {

enum class Coverage { some_posets, all_posets };

// A table of given posets has the same columns as a complete census, so the two are told apart by
// their counts: here the sizes run from 0 to some N without a gap, and fewer than N/2 of them
// differ from the published number of posets. A census with a damaged row still qualifies.
Coverage apparent_coverage(const CensusTable& table);

// The table may be sound, but does not count all posets.
struct IncompleteCensus : CheckError {
  using CheckError::CheckError;
};

// Throws CheckError unless each example of up to 16 elements, solved plainly, has its row's set.
// A table of all posets must also have the published totals at each size up to its largest, and
// the disconnected counts that follow from the connected counts at smaller sizes.
void check_table(const CensusTable& table, Coverage coverage, const RunControl& control = {});

}  // namespace pg
