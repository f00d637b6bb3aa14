#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "engine/poset/formula.hpp"

namespace pg {

// One poset of a stream, not yet built: its text, or its parameters within a family.
struct PosetRecord {
  std::string text;
  std::size_t line = 0;
  std::vector<Integer> parameters{};
};

}  // namespace pg
