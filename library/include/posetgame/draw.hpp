// Hasse diagrams, with the minimal elements at the bottom.
#pragma once

#include <posetgame/solve.hpp>
#include <string>
#include <string_view>

namespace posetgame::v1 {

class POSETGAME_API DrawOptions : public Options {
 public:
  // "svg", the default, "png", "pdf", "tikz" or "dot".
  DrawOptions& to(std::string_view type);
  // "game", the default, has names and coloured factors; "plain" has dots and straight lines.
  DrawOptions& style(std::string_view name);
  // In the style "game", shows the value of each move and marks those that win.
  DrawOptions& solution(const Solution& solved, const SolveOptions& solved_with = {});
};

// The bytes of a file. Only "dot" takes a poset of any size. This solves nothing.
POSETGAME_API std::string draw(const Poset& poset, const DrawOptions& options = {});

}  // namespace posetgame::v1
