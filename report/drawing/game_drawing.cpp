#include "report/drawing/game_drawing.hpp"

#include <fmt/format.h>

#include "engine/poset/decomposition.hpp"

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

}  // namespace

Decoration game_decoration(const NamedPoset& poset, const std::optional<Solution>& solution) {
  Decoration decoration{poset.names, {}, factors_to_colour(poset.order), {}};
  std::string& caption = decoration.caption;
  if (solution) {
    decoration.move_values = solution->move_values;
    const Nimber value = solution->grundy();
    caption = fmt::format("\n{} value {}: the {} player wins.",
                          solution->play == Play::normal ? "Grundy" : "Misère", value,
                          value == 0 ? "second" : "first");
    if (!poset.names.empty()) caption += "\nBeside each name: the value that the move leaves.";
    if (!solution->winning_moves().empty()) caption += "\nRed: winning moves.";
  }
  if (!decoration.factors.empty())
    caption += caption.ends_with("moves.") ? " Fill: factors." : "\nFill: factors.";
  return decoration;
}

}  // namespace pg
