// nauty's digraph6 and graph6: one graph as one word of printable bytes. An arc a -> b is a < b.
#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "engine/poset/poset.hpp"
#include "engine/poset/small_poset.hpp"
#include "formats/text/location.hpp"

namespace pg {

// The Hasse diagram: an arc for each cover.
std::string to_digraph6(const Poset& poset);
std::string to_digraph6(const SmallPoset& poset);
void append_digraph6(std::string& text, const SmallPoset& poset);

// The readers throw InputError, and check the length before they allocate anything. They take a
// header, Sage's digraph6 without '&', and GAP's old form with '+', whose matrix is transposed.
std::vector<ElementSet> arcs_from_digraph6(std::string_view word, Location place = {});
// The transitive closure of those arcs.
Poset poset_from_digraph6(std::string_view word, Location place = {});

struct SimpleGraph {
  std::size_t vertices = 0;
  std::vector<std::pair<Element, Element>> edges;  // (i, j) with i < j, ordered by j and then i
};
SimpleGraph graph_from_graph6(std::string_view word, Location place = {});

// Whether a word without header or prefix has the bytes, length and padding of each format.
bool is_bare_digraph6(std::string_view word);
bool is_bare_graph6(std::string_view word);
// Whether all its bytes are of the 64 that these formats use.
bool is_six_bit_word(std::string_view word);

}  // namespace pg
