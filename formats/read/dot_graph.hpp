// A DOT graph as Graphviz parses it, with the attributes that bear on the order.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "formats/text/location.hpp"

namespace pg {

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
DotGraph parse_dot(std::string_view text, Location start);

}  // namespace pg
