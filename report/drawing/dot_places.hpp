// Where the dots of a Hasse diagram go, if its covers are straight lines.
#pragma once

#include <vector>

#include "engine/poset/poset.hpp"
#include "report/drawing/render.hpp"

namespace pg {

// In points.
inline constexpr double dot_radius = 2.5;
inline constexpr double dot_spacing = 18;

// The height that a diagram of this width needs, so that its covers can be told apart. It is 0
// unless there are more covers than elements that they join.
double room_for_covers(std::size_t size, const std::vector<Relation>& covers, double width);

// Keeps the levels of Graphviz's layout, moves them apart, and moves aside each dot that a line
// would otherwise seem to end at. The least x and the least y are 0.
std::vector<Place> dot_places(const GraphLayout& layout, const std::vector<Relation>& covers);

// The greatest x and the greatest y.
Place extent_of(const std::vector<Place>& places);

}  // namespace pg
