#include "report/drawing/game_drawing.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/poset/decomposition.hpp"
#include "report/drawing/picture_file.hpp"
#include "report/drawing/tikz.hpp"

namespace pg {
namespace {

// The factors of several elements at the top of the tree. While there is only one, its own say
// more.
std::vector<std::vector<Element>> factors_to_colour(const Poset& poset) {
  if (poset.size() == 0) return {};
  const Decomposition tree = decompose(poset);
  std::vector<const Factor*> chosen;
  for (const Factor* parent = tree.factors.data(); parent != nullptr;) {
    std::vector<const Factor*> large;
    for (const std::uint32_t child : parent->children) {
      if (tree.factors[child].size > 1) large.push_back(&tree.factors[child]);
    }
    parent = large.size() == 1 ? large[0] : nullptr;
    if (!large.empty()) chosen = std::move(large);
  }
  std::vector<std::vector<Element>> factors;
  for (const Factor* const factor : chosen) {
    const auto elements = tree.elements_of(*factor);
    factors.emplace_back(elements.begin(), elements.end());
  }
  return factors;
}

std::string legend_of(std::span<const ShownPoset> panels) {
  bool values = false;
  bool wins = false;
  bool factors = false;
  for (const auto& [poset, shown] : panels) {
    values |= !shown.move_values.empty();
    wins |= std::ranges::count(shown.move_values, 0) > 0;
    factors |= !shown.factors.empty();
  }
  std::string legend = values ? "\nBeside each name: the value that the move leaves." : "";
  if (wins) legend += "\nRed: winning moves.";
  if (factors) legend += wins ? " Fill: factors." : "\nFill: factors.";
  return legend;
}

// A gallery's frames are narrow.
std::string verdict_on(const Solution& solution, bool briefly) {
  const Nimber value = solution.grundy();
  const bool normal = solution.play == Play::normal;
  if (briefly) {
    return fmt::format(": {}value {}\n{}", normal ? "" : "misère ", value,
                       to_string(solution.option_set()));
  }
  return fmt::format("\n{} value {}: the {} player wins.", normal ? "Grundy" : "Misère", value,
                     value == 0 ? "second" : "first");
}

void check_size(std::span<const NamedPoset> posets, const PictureStyle& style) {
  constexpr std::size_t most_elements = 10 * most_posets_in_gallery;
  if (posets.empty()) throw InputError("there is no poset to draw");
  if (posets.size() == 1 && style.type == "dot") return;
  std::size_t elements = 0;
  for (const NamedPoset& poset : posets) {
    check_drawable(poset.order);
    elements += poset.order.size();
  }
  if (posets.size() <= most_posets_in_gallery && elements <= most_elements) return;
  throw InputError(fmt::format("too large to draw: a gallery holds {} posets, and {} elements",
                               most_posets_in_gallery, most_elements));
}

}  // namespace

std::string game_picture(std::span<const NamedPoset> posets, const PictureStyle& style,
                         const std::function<Solution(const Poset&)>& solve) {
  check_size(posets, style);
  const bool is_gallery = posets.size() > 1;
  std::vector<ShownPoset> panels;
  for (const auto& [order, names] : posets) {
    Decoration& shown = panels.emplace_back(ShownPoset{order, {}}).decoration;
    if (style.plain) continue;
    shown = {
        names, {}, factors_to_colour(order), is_gallery ? fmt::format("#{}", panels.size()) : ""};
    if (!solve) continue;
    // What TeX cannot hold is refused before a long search.
    if (style.type == "tikz") hasse_tikz(order, {names});
    const Solution solution = solve(order);
    shown.move_values = solution.move_values;
    shown.caption += verdict_on(solution, is_gallery);
  }
  const std::string legend = legend_of(panels);
  if (!is_gallery) {
    panels[0].decoration.caption += legend;
    return drawing_file(panels[0].poset, panels[0].decoration, style.type);
  }
  return style.type == "tikz" ? gallery_tikz(panels, legend)
                              : picture_of_dot(gallery_dot(panels, legend), style.type);
}

}  // namespace pg
