// The posets from which witnesses are built: the census's smallest for each option set, and those
// that searches have found for sets that the census lacks.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <unordered_map>

namespace pg {

// A set of values below 64: the value v is bit v.
using LowValues = std::uint64_t;

struct Seed {
  std::size_t elements = 0;
  std::string digraph6;
};

struct Seeds {
  std::unordered_map<LowValues, Seed> by_option_set;
  // No other set occurs on this many elements or fewer, and no seed this small can be bettered.
  std::size_t census_size = 0;
  // The same for the sets of two values, whose posets have two levels and are counted further.
  std::size_t pair_census_size = 0;

  // Keeps the smaller of two with one set.
  void offer(LowValues option_set, Seed seed);
};

const Seeds& built_in_seeds();

// The text of census_posets.csv and of found_posets.csv. The first is the output of
//   awk -F, '!seen[$2]++ {print $1 "," $2 "," $7}' results/census.csv
extern const char* const census_seed_table;
extern const char* const found_seed_table;

}  // namespace pg
