// What a drawing shows of a game: the factors to colour, the values, and a caption to explain them.
#pragma once

#include <optional>

#include "engine/solve/solution.hpp"
#include "report/drawing/drawing.hpp"

namespace pg {

Decoration game_decoration(const NamedPoset& poset, const std::optional<Solution>& solution);

}  // namespace pg
