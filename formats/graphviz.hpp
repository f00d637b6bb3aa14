// The program's whole view of Graphviz: parsing DOT, and laying it out. Graphviz keeps its state
// in globals, so calls take turns; they may come from any thread.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "formats/text/place.hpp"

namespace posetgame {

struct DotGraph {
  struct Node {
    std::string id;
    std::string label;  // as written; empty if it is absent or HTML
    bool invisible = false;
  };
  struct Edge {
    std::size_t tail = 0;
    std::size_t head = 0;
    bool invisible = false;
    bool drawn_backwards = false;
  };

  bool directed = false;
  std::vector<Node> nodes;  // in order of first mention
  std::vector<Edge> edges;
};

// `text` holds one graph and begins at `start`. Throws InputError.
DotGraph parse_dot(std::string_view text, Place start);

// `type` is "svg", "png" or "pdf". Throws ResourceError if Graphviz lacks the plugin.
std::string render_dot(const std::string& dot, const std::string& type);

}  // namespace posetgame
