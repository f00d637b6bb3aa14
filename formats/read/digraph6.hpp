// Reads nauty's digraph6 and graph6: one graph as one word of printable bytes.
#pragma once

#include <optional>

#include "engine/base/location.hpp"
#include "engine/poset/poset.hpp"
#include "engine/poset/small_poset.hpp"

namespace pg {

// These throw InputError, and check the length before they allocate anything. They take a header,
// Sage's digraph6 without '&', and GAP's old form with '+', whose matrix is transposed.
Poset poset_from_digraph6(std::string_view word, Location place = {});
// The vertices, below the edges that they end.
NamedPoset poset_from_graph6(std::string_view word, Location place = {});
// The quick way to read what a generator writes: a sound word with its '&', relabelled naturally.
// Nothing for any other word, for loops and for more than max_small_size elements.
std::optional<SmallPoset> small_poset_from_digraph6(std::string_view word);

// A line without the blanks, quotes and comment around it.
std::string_view digraph6_word(std::string_view line);
// By a prefix or a header.
bool opens_digraph6(std::string_view line);
// Sage's digraph6 and graph6 have neither. Throws InputError if the words may be names, as "Bw"
// may.
bool opens_bare_digraph6(std::span<const std::string_view> lines, Location place);

}  // namespace pg
