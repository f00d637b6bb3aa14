// Solves games side by side, and delivers each as soon as it and all before it are solved. That
// suits a family, whose members grow; solve_stream is quicker for many tiny posets.
#pragma once

#include <functional>
#include <optional>

#include "engine/solve/stream.hpp"

namespace pg {

// Runs on any thread. If it throws while it shares the memory, it runs again alone, so it must
// leave all effects to its delivery.
using SolveJob = std::function<Delivery(const SolveOptions&, const RunControl&)>;

// `next_job` is called on one thread at a time, a bounded way ahead of the deliveries.
// An exception from any step is thrown once all earlier jobs are delivered. One from a delivery
// also ends the solves that still run, at their next report of progress.
// After a stop no job is fetched. Those in hand still run, so that a job which catches Stopped
// holds back no finished one; then Stopped is thrown, unless the last job was in hand.
// Progress is in positions during the first job, and in posets from then on.
void solve_jobs(const std::function<std::optional<SolveJob>()>& next_job,
                const SolveOptions& options, const RunControl& control = {});

}  // namespace pg
