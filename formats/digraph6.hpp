// Writes and reads nauty's digraph6, in which an arc a -> b is a < b.
#pragma once

#include <string>

#include "formats/read/digraph6.hpp"

namespace pg {

// The Hasse diagram: an arc for each cover.
std::string to_digraph6(const Poset& poset);
std::string to_digraph6(const SmallPoset& poset);
void append_digraph6(std::string& text, const SmallPoset& poset);

}  // namespace pg
