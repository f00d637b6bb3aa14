// Theorem 5's infinite family: one element of a poset gives way to larger and larger odd
// antichains.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>

#include "engine/base/run_control.hpp"
#include "engine/poset/nimber_set.hpp"
#include "engine/poset/poset.hpp"
#include "engine/poset/small_poset.hpp"
#include "theory/confirmation.hpp"
#include "theory/find/witnesses.hpp"

namespace pg {

// A family this large is 220 MB of digraph6.
inline constexpr std::int64_t most_family_members = 1000;

struct FamilyMember {
  Poset order;
  // If not, the fast solver confirmed it, which assumes the theorems that Theorem 5 rests on.
  bool solved_plainly = false;
};

// The non-empty `seed` with its last element replaced by an antichain of 2 * index + 1 elements.
// Solves the result, and throws CheckError unless it has this option set.
FamilyMember family_member(const SmallPoset& seed, std::size_t index, const NimberSet& option_set,
                           const RunControl& control = {});

// The first members, from the first poset that the query finds. Throws as find_witnesses does, and
// NoSuchPoset for the empty set.
void for_each_family_member(WitnessQuery query, std::size_t members,
                            const std::function<void(FamilyMember)>& visit,
                            const RunControl& control = {});

}  // namespace pg
