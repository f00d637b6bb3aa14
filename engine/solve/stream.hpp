// Works through a stream of posets in parallel, in input order and in constant memory.
#pragma once

#include <functional>
#include <optional>

#include "engine/base/run_control.hpp"
#include "engine/solve/poset_record.hpp"
#include "engine/solve/solve_options.hpp"

namespace pg {

// Hands over one record's result. Deliveries run one at a time, in input order.
using Delivery = std::function<void()>;

struct StreamSteps {
  // Runs on the caller's thread. All earlier records are delivered before it waits in await_input.
  std::function<std::optional<PosetRecord>()> next_record;
  // Parses and solves a record with the options given, on any thread. It may be called again for
  // the same record with more memory, so it must leave all effects to its delivery.
  std::function<Delivery(const PosetRecord&, const SolveOptions&, const RunControl&)> work;
  // Optional. Follows each run of deliveries, several times a second while the work is light.
  std::function<void()> after_deliveries = nullptr;
};

// The solves share options.memory; one that needs more than its share runs again alone.
// An exception from any step is thrown once all earlier records are delivered.
// After a stop, the records delivered are the first ones, without a gap.
// Progress is in positions during the first poset, and in posets from then on.
void solve_stream(const StreamSteps& steps, const SolveOptions& options,
                  const RunControl& control = {});

}  // namespace pg
