// Hasse diagrams, with the minimal elements at the bottom, laid out by Graphviz.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "engine/poset/nimber_set.hpp"
#include "engine/poset/poset.hpp"
#include "report/drawing/render.hpp"

namespace pg {

// What is shown besides the order. Each part may be empty.
struct Decoration {
  std::vector<std::string> names{};             // without them: dots and straight lines
  std::vector<Nimber> move_values{};            // beside the names; a 0 marks a winning move
  std::vector<std::vector<Element>> factors{};  // each gets a colour
  std::string caption{};
};

// The drawing as DOT. Only the dots of a drawable poset have their places fixed.
std::string hasse_dot(const Poset& poset, const Decoration& decoration = {});

struct ShownPoset {
  Poset poset;
  Decoration decoration;
};
// Drawable posets in frames, row by row, over one legend.
std::string gallery_dot(std::span<const ShownPoset> panels, const std::string& legend);

// Throws InputError if the layout would take long.
void check_drawable(const Poset& poset);
// The place of each element, as a dot.
std::vector<Place> hasse_dots(const Poset& poset);
// Tight boxes for these labels at 10 points, and the covers between them.
GraphLayout hasse_boxes(const Poset& poset, const std::vector<std::string>& labels);
// A file of type "svg", "png", "pdf" or "dot", from the DOT of either function above.
std::string picture_of_dot(std::string dot, const std::string& type);
// Dots and lines, as an <svg> element to put inside HTML: no prologue, comments or ids.
std::string hasse_svg(const Poset& poset);

}  // namespace pg
