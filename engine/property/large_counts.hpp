// The ideals and the automorphisms of a poset of any size, which can be too many for a word.
#pragma once

#include <cstdint>

#include "engine/base/run_control.hpp"
#include "engine/property/property.hpp"

namespace pg {

// Throws ResourceError if it needs more than `memory` bytes, of which 0 is the default.
LargeValue large_ideal_count(const Poset& poset, std::uint64_t memory, const RunControl& control);

LargeValue large_automorphism_count(const Poset& poset);

// The twin of that, by one call of nauty.
PropertyValue automorphism_count(const SmallPoset& poset);

}  // namespace pg
