// The quick way to read what a generator writes.
#pragma once

#include <optional>
#include <string_view>

#include "engine/poset/small_poset.hpp"

namespace pg {

// The poset of a sound digraph6 word with its '&', relabelled naturally. Nothing for any other
// word, for loops and for more than max_small_size elements: the full reader takes those.
std::optional<SmallPoset> small_poset_from_digraph6(std::string_view word);

}  // namespace pg
