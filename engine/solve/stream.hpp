// Works through a stream of posets in parallel, in input order and in constant memory.
#pragma once

#include <boost/function.hpp>
#include <functional>
#include <optional>

#include "engine/base/run_control.hpp"
#include "engine/solve/poset_record.hpp"
#include "engine/solve/solve_options.hpp"

namespace pg {

// Hands over one record's result. Deliveries run one at a time, in input order. Boost's
// function holds three words without malloc, whose locks another thread would have to share.
using Delivery = boost::function<void()>;

struct StreamSteps {
  // Runs on the caller's thread. All earlier records are delivered before it waits in await_input.
  std::function<std::optional<PosetRecord>()> next_record;
  // Builds and solves a record with the options given, on any thread. It may be called again for
  // the same record with more memory, so it must leave all effects to its delivery. The record
  // lives until that has run.
  std::function<Delivery(const PosetRecord&, const SolveOptions&, const RunControl&)> work;
  // Optional. Follows each run of deliveries.
  std::function<void()> after_deliveries = nullptr;
  // Whether each record is delivered as soon as it and all before it are solved. If not, quick ones
  // go in batches, which costs less.
  bool one_by_one = false;
};

// The solves share options.memory; one that needs more than its share runs again alone.
//
// However the call ends, the records delivered are the first ones, without a gap. An exception from
// any step is thrown once all earlier records are delivered, and ends the later solves at their
// next report of progress. After a stop no record is started; work that catches Stopped is still
// delivered, and so holds back no finished record.
//
// Progress is in positions during the first poset, and in posets from then on.
void solve_stream(const StreamSteps& steps, const SolveOptions& options,
                  const RunControl& control = {});

}  // namespace pg
