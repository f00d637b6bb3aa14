// Counts the kernel's results into the rows of a table.
#pragma once

#include <memory>
#include <span>

#include "census/job.hpp"
#include "census/kernel/kernel.hpp"

namespace pg {

// A block of grandchildren, and all that is known of them.
struct SolvedBlock {
  const SolvedTree& node;
  const Grandchildren& block;
  OptionSets sets;
  // For each property of a breakdown: the values beside x, and then those over it.
  std::span<const PropertyValue* const> values{};
};

class Counter {
 public:
  virtual ~Counter() = default;

  // The blocks must come in the order of generation.
  virtual void count(const SolvedBlock& solved) = 0;
  // What was counted since the last call. A row's example is its first poset, or one that was
  // counted before, which changes no sum of tallies from the start.
  virtual CensusRows take_rows() = 0;
};

// For posets of this size, which is at least 2.
std::unique_ptr<Counter> make_set_counter(int size);
std::unique_ptr<Counter> make_breakdown_counter(const CensusJob& job, int size);

inline std::unique_ptr<Counter> make_counter(const CensusJob& job, int size) {
  return job.by.empty() && !job.labelled ? make_set_counter(size)
                                         : make_breakdown_counter(job, size);
}

}  // namespace pg
