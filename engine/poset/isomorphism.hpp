// Canonical labelling of a poset of any size.
#pragma once

#include <optional>
#include <vector>

#include "engine/poset/poset.hpp"

namespace pg {

// A linear extension such that poset.induced(it) is the same exactly for isomorphic posets. A small
// poset comes out as the generators label it by nauty.
std::vector<Element> canonical_order(const Poset& poset);

// Numbers whose product is the order of the group of automorphisms.
std::vector<int> automorphism_indices(const Poset& poset);

// The image in `to` of each element of `from`.
std::optional<std::vector<Element>> isomorphism(const Poset& from, const Poset& to);

}  // namespace pg
