// The ways in which a search is seen to be too large before it has filled the memory.
#pragma once

#include "engine/base/budget.hpp"

namespace pg {

// What the search would need.
struct TooManyPositions : OverBudget {
  TooManyPositions(double count, double memory, bool lower_bounds = false)
      : positions(count), bytes(memory), at_least(lower_bounds) {}
  double positions;
  double bytes;
  bool at_least;
};

// The table was demanded, but the down-sets have no index.
struct NoTable : OverBudget {};

}  // namespace pg
