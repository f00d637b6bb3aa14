// All posets of a size from 0 to 16, once each up to isomorphism.
// In both functions, 0 threads are all the CPUs that the process may use.
#pragma once

#include <cstdint>
#include <functional>
#include <posetgame/poset.hpp>
#include <vector>

namespace posetgame::v1 {

// Calls `visit` from several threads at once, in no fixed order. An exception that it throws ends
// the walk and reaches the caller.
POSETGAME_API void for_each_poset(int size, const std::function<void(const Poset&)>& visit,
                                  int threads = 0);

// The posets of one size that have one option set.
struct CensusRow {
  std::size_t size = 0;
  std::vector<unsigned> option_set;  // ascending
  unsigned grundy = 0;
  bool weakly_canonical = false;
  std::uint64_t posets = 0;
  std::uint64_t connected = 0;
  Poset example;
};

// The rows of `posetgame census largest_size`, in the same order.
POSETGAME_API std::vector<CensusRow> census(int largest_size, int threads = 0);

}  // namespace posetgame::v1
