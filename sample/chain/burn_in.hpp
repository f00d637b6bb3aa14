// Runs chains from far-apart starts until they agree, and measures how soon they forget.
#pragma once

#include <span>

#include "engine/base/run_control.hpp"
#include "sample/chain/markov_chain.hpp"
#include "sample/tuning.hpp"

namespace pg {

// In sweeps of each chain.
struct Pace {
  int burn_in = 0;
  int spacing = 1;  // between samples
};

// Throws CheckError if the chains still disagree after a block of `longest_block` sweeps.
Pace burn_in(std::span<MarkovChain> chains, int longest_block = tuning::longest_block,
             const RunControl& control = {});

// Calls work(k) for each k below `count` in parallel.
void for_each_chain(std::size_t count, const std::function<void(std::size_t)>& work,
                    const RunControl& control);

}  // namespace pg
