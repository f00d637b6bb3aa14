// What a census will count and cost, from random parts of it that are really solved.
#pragma once

#include <cstdint>

#include "census/job.hpp"
#include "census/run/audit.hpp"

namespace pg {

struct Estimate {
  double value = 0;
  double error = 0;  // standard; 0 if the value is exact
};

// Of all sizes together; for a shard, of the mean one.
struct CensusEstimate {
  Estimate posets;
  Estimate cpu_seconds;
};

// Each thread spends about `seconds` of CPU time on it, unless the total is published.
Estimate estimate_posets(const CensusJob& job, double seconds, const RunControl& control = {});
// Takes a few seconds, and throws as the census would.
CensusEstimate estimate_census(const CensusJob& job, double audit_percent = default_audit_percent,
                               const RunControl& control = {});

// A round number of shards, each of at most about an hour.
std::uint32_t suggested_shards(double cpu_seconds);

}  // namespace pg
