// A directed graph as a file gives it: nothing is closed, and loops and cycles are kept.
#pragma once

#include <string>
#include <vector>

#include "engine/poset/element_set.hpp"

namespace pg {

struct NamedDigraph {
  std::vector<ElementSet> successors;
  std::vector<std::string> names;  // unique
};

}  // namespace pg
