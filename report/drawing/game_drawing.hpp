// What `draw` shows of games: the factors to colour, the values, and a caption to explain them.
#pragma once

#include <functional>

#include "engine/solve/solution.hpp"
#include "report/drawing/drawing.hpp"

namespace pg {

inline constexpr std::size_t most_posets_in_gallery = 500;

struct PictureStyle {
  std::string type = "svg";  // as picture_type_of gives it
  bool plain = false;        // dots and lines, and nothing of the game
};

// The file for one poset, or a gallery of several. Without `solve` it shows no values. Throws
// InputError for what is too large to draw, before anything is solved.
std::string game_picture(std::span<const NamedPoset> posets, const PictureStyle& style,
                         const std::function<Solution(const Poset&)>& solve = {});

}  // namespace pg
