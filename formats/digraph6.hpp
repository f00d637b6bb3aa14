// Writes Hasse diagrams in nauty's digraph6 format: an arc a -> b for each cover a < b.
#pragma once

#include <string>

#include "engine/poset.hpp"
#include "engine/small_poset.hpp"

namespace posetgame {

std::string to_digraph6(const Poset& poset);
std::string to_digraph6(const SmallPoset& poset);

}  // namespace posetgame
