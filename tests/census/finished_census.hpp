// A census run to its end, as the state that a checkpoint would hold.
#pragma once

#include "census/run/census.hpp"

namespace pg {

inline CensusState finished_census(const CensusJob& job) {
  Census census(job);
  census.run();
  return census.take_state();
}

}  // namespace pg
