// Uniform random posets, and the shares of their values.
//
// Both calls throw InputError for a size that has no posets of the class or too few, CheckError if
// the chains disagree, and ResourceError if a poset is too hard to solve: none is ever left out.
#pragma once

#include <functional>

#include "engine/base/run_control.hpp"
#include "engine/poset/poset.hpp"
#include "sample/chain/burn_in.hpp"
#include "sample/estimate/sample_table.hpp"
#include "sample/job.hpp"

namespace pg {

// Hands over each size when it is done. After a stop, the size in hand follows with the samples so
// far, if there is one for each chain; Stopped is then thrown.
void estimate_shares(const SampleJob& job,
                     const std::function<void(const SampledSize&, const Pace&)>& take,
                     const RunControl& control = {});

// The very posets that those estimates come from, one at a time. Unless the job is for labelled
// posets, each is in its canonical labelling.
void list_samples(const SampleJob& job, const std::function<void(const Poset&)>& take,
                  const RunControl& control = {});

}  // namespace pg
