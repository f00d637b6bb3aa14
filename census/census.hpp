// Runs a census on all threads of the current oneTBB arena.
#pragma once

#include <atomic>
#include <functional>

#include "census/job.hpp"
#include "census/table.hpp"

namespace pg {

// Carries the state on until it is finished or `stop` is set. It is always fit to save when
// `on_progress` is called, which is one call at a time, and on return.
void run_census(CensusState& state, const std::atomic<bool>& stop = false,
                const std::function<void()>& on_progress = {});

// The table of a whole census. Throws CheckError unless its totals are the known ones.
CensusTable checked_table(const CensusJob& job, const Tally& tally);

// The known number of posets on 0 to `max_size` elements.
std::uint64_t posets_up_to(int max_size);

}  // namespace pg
