// What a census is asked to do, and how far it has got: all that a checkpoint holds.
#pragma once

#include <vector>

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

  bool operator==(const CensusJob&) const = default;
};

// The tally holds exactly the shard's units of smaller sizes, and those of `size` before `next`.
struct CensusState {
  CensusJob job;
  int size = 0;
  UnitNumber next{};
  Tally tally{};

  bool finished() const { return size > job.max_size; }
  bool operator==(const CensusState&) const = default;
};

}  // namespace pg
