// One round of the search of symmetric posets: a random group, and a local search under it.
#pragma once

#include <cstdint>
#include <functional>
#include <map>

#include "theory/symmetric/family_batch.hpp"

namespace pg {

struct Findings {
  std::uint64_t posets = 0;  // solved, counting repeats
  // For the wanted set, and each met that has few values.
  std::map<ValueBits, TwoLevelPoset> smallest;
};

// Makes `steps` steps of batch_lanes posets each, or fewer if `interrupted` says so.
Findings climb(ValueBits wanted, const Symmetry& symmetry, int steps, Dice& dice,
               const std::function<bool()>& interrupted);

}  // namespace pg
