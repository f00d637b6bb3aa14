// The smallest posets with a given option set: the census kernel searches size by size, and the
// plain solver confirms each poset that it finds.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>

#include "engine/base/run_control.hpp"
#include "engine/poset/nimber_set.hpp"
#include "engine/poset/small_poset.hpp"

namespace pg {

struct WitnessQuery {
  NimberSet option_set;
  int up_to = 0;
  std::optional<std::size_t> limit;  // without one, all posets of the least size
};

// Gets the posets of one size, at least one, in an order that does not depend on the threads.
using WitnessVisitor = std::function<void(std::span<const SmallPoset>)>;

// Returns how many were found. If none was, throws a CheckError that says whether the set is
// impossible or only not found. Progress counts the posets of all sizes.
std::size_t find_witnesses(const WitnessQuery& query, const WitnessVisitor& visit,
                           const RunControl& control = {});

}  // namespace pg
