// Lays out DOT and draws it, with Graphviz.
#pragma once

#include <string>
#include <vector>

namespace pg {

// In points, with y upwards.
struct Place {
  double x = 0;
  double y = 0;
};

struct GraphLayout {
  struct Box {
    Place centre;
    double width = 0;
    double height = 0;
  };
  std::vector<Box> nodes;  // in the order in which the DOT first names them
  // Each is a start, and then two control points and an end for each Bézier piece.
  std::vector<std::vector<Place>> edges;
};

// Both throw ResourceError if Graphviz is missing or fails.
GraphLayout lay_out_dot(const std::string& dot);
// `type` is "svg", "png" or "pdf".
std::string render_dot(const std::string& dot, const std::string& type);

}  // namespace pg
