// What a census is asked to do, and how far it has got: all that a checkpoint holds.
#pragma once

#include <vector>

#include "census/audit_totals.hpp"
#include "census/plugin_trial.hpp"
#include "census/tally.hpp"
#include "enumerate/work_units.hpp"

namespace pg {

struct CensusJob {
  int max_size = 0;
  Method method = Method::fast;
  std::vector<Property> by{};  // without repeats
  bool labelled = false;
  Shard shard{};
  PosetClass where{};
  Play play = Play::normal;
  Fingerprints fingerprints{};  // of its plug-ins, once they have been tried

  bool operator==(const CensusJob&) const = default;
};

// Throws as try_plugins does.
inline CensusJob with_fingerprints(CensusJob job) {
  if (job.fingerprints.empty())
    job.fingerprints = try_plugins(job.by, job.where, job.max_size, job.play);
  return job;
}

// The tally holds exactly the shard's units of smaller sizes, and those of `size` before `next`.
struct CensusState {
  CensusJob job;
  int size = 0;
  UnitNumber next{};
  Tally tally{};
  AuditTotals audit{};

  bool finished() const { return size > job.max_size; }
  bool operator==(const CensusState&) const = default;
};

}  // namespace pg
