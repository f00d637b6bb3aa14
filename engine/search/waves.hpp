// Cuts the down-sets into tasks near the root of their diagram. A move out of a task lowers the sum
// of the heights chosen before the cut, so the tasks with equal sums are independent: one wave.
#pragma once

#include <functional>
#include <vector>

#include "engine/search/downset_index.hpp"

namespace pg {

// A task is the down-sets that pass through a cursor.
using Wave = std::vector<DownsetIndex::Cursor>;

// The waves in their order. No task has more than `task_size` down-sets.
std::vector<Wave> cut_into_waves(const DownsetIndex& index, std::uint64_t task_size,
                                 Reservation& memory);
// How many those are, without listing them.
double count_tasks(const DownsetIndex& index, std::uint64_t task_size);

// Calls solve(task) on all threads, wave after wave, and counts the positions.
void run_waves(const DownsetIndex& index, const std::vector<Wave>& waves, Budget& budget,
               const std::function<void(DownsetIndex::Cursor)>& solve);

}  // namespace pg
