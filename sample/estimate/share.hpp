// A share of a population, estimated from independent chains.
#pragma once

#include <array>
#include <cstdint>

#include "sample/tuning.hpp"

namespace pg {

// Samples of each chain.
using ChainCounts = std::array<std::uint64_t, tuning::chain_count>;

struct Share {
  double value = 0;
  double standard_error = 0;

  // The number of independent samples that would give this error.
  double effective_samples() const { return value * (1 - value) / standard_error / standard_error; }
  bool operator==(const Share&) const = default;
};

// `hits` of `all`, which are not none. The error comes from the spread of the chains, but is at
// least what one sample adds to a share.
Share share_of(const ChainCounts& hits, const ChainCounts& all);

// Whether the share depends on the start, chain k having the start k mod `starts`, or the chains
// differ so much that each must have stayed in one place.
bool chains_disagree(const ChainCounts& hits, const ChainCounts& all, int starts);

}  // namespace pg
