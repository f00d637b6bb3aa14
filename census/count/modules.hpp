// The modules of a node that can be part of a module of a grandchild.
#pragma once

#include <vector>

#include "engine/poset/small_poset.hpp"

namespace pg {

// Each element outside it is below all of it, above all of it, or unrelated to all of it.
struct Module {
  SmallSet members;
  SmallSet below;
  bool is_up_set;  // so that a new maximal element may join it
};

// All those of two or more elements, and each maximal element alone.
void list_modules(const SmallPoset& poset, std::vector<Module>& modules);

}  // namespace pg
