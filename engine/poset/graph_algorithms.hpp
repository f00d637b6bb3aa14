// Boost.Graph's algorithms on bit matrices, whose 10^8 arcs are never copied into lists.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "engine/poset/bit_matrix.hpp"

namespace pg {

// For each vertex, the one before it on a shortest path from `root`. That is ElementSet::none if
// there is no path, and `root` for itself.
std::vector<Element> shortest_path_tree(const BitMatrix& successors, Element root);

// For each vertex of an acyclic digraph, the number of vertices on the longest path from it.
std::vector<int> longest_paths(const BitMatrix& successors);

// For each vertex, the number of its strong component. The numbers start at 0 and have no gaps.
// This takes a step for each arc, so the vertices that `root` cannot reach are left as singletons.
std::vector<std::uint32_t> strong_component_numbers(const BitMatrix& successors, Element root);

// The most ones of which no two share a row or a column.
std::size_t largest_matching(const BitMatrix& rows);

}  // namespace pg
