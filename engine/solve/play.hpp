// Moves played by name before a game is solved. An illegal one throws InputError.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/poset/bit_matrix.hpp"
#include "engine/poset/poset.hpp"

namespace pg {

// How a message shows a name.
using Quote = std::string (*)(std::string_view name);

// The poset that the moves leave.
NamedPoset play_moves(NamedPoset poset, std::span<const std::string> moves, Quote quote);

// Geography: the vertex with this name.
Element vertex_named(const std::vector<std::string>& names, const std::string& name, Quote quote);
// Geography: `start`, then the vertex of each move.
std::vector<Element> token_path(const BitMatrix& successors, const std::vector<std::string>& names,
                                Element start, std::span<const std::string> moves, Quote quote);

}  // namespace pg
