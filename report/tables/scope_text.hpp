// Which posets and which play a table is about, in words. All of it is plain text in UTF-8.
#pragma once

#include <string>

#include "engine/poset/play_convention.hpp"
#include "enumerate/poset_class.hpp"

namespace pg {

// "all posets", or "height ≤ 2, lattice, not graded"
std::string class_text(const PosetClass& posets);
// "Class: height ≤ 2. Misère play."
std::string scope_text(const PosetClass& posets, Play play);

}  // namespace pg
