// Square bit matrices, one ElementSet a row: digraphs and orders.
#pragma once

#include <vector>

#include "engine/poset/element_set.hpp"

namespace pg {

using BitMatrix = std::vector<ElementSet>;

BitMatrix transposed(const BitMatrix& rows);

// The vertices in the order in which a depth-first search finishes them. In an acyclic digraph,
// each comes after all that it reaches.
std::vector<Element> finishing_order(const BitMatrix& successors);

// The strongly connected components, each listed before those that it reaches. For the dense
// digraphs of the decomposition, where Boost.Graph would take a step for each arc.
std::vector<std::vector<Element>> strong_components(const BitMatrix& successors);

}  // namespace pg
