// Counts the kernel's results into the rows of a table.
#pragma once

#include <memory>

#include "census/job.hpp"
#include "census/kernel/kernel.hpp"

namespace pg {

class Counter {
 public:
  virtual ~Counter() = default;

  // Takes a node, and then its blocks. All must come in the order of generation.
  virtual void load(const Grandchildren& /*node*/) {}
  virtual void count(const SolvedTree& node, const Grandchildren& block,
                     const OptionSets& sets) = 0;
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
