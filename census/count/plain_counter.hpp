// The twin of the kernel and its counters: nauty's generator, and each poset on its own.
#pragma once

#include <map>
#include <unordered_map>

#include "census/job.hpp"
#include "engine/base/run_control.hpp"
#include "engine/solve/mask_solver.hpp"
#include "enumerate/nauty_generator.hpp"

namespace pg {

class PlainCounter {
 public:
  PlainCounter(const CensusJob& job, int size);

  // The job's posets whose least labelling starts with `root`.
  void count_below(const SmallPoset& root, const RunControl& control);
  // What was counted since the last call.
  CensusRows take_rows();

 private:
  using PropertyValues = decltype(RowKey::properties);

  struct Counts {
    std::uint64_t posets = 0;
    std::uint64_t connected = 0;
    Count labelled = 0;
    SmallPoset example;
  };

  void count(const SmallPoset& poset);

  std::vector<Property> by_;
  PosetClass where_;
  Play play_;
  bool labelled_;
  int size_;
  std::uint64_t labellings_ = 1;
  NautyGenerator nauty_;
  MaskSolver<max_small_size> solver_;
  PropertyValues values_;  // of the poset in hand
  std::map<PropertyValues, std::unordered_map<OptionMask, Counts>> counts_;
};

}  // namespace pg
