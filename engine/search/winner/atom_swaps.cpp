#include "engine/search/winner/atom_swaps.hpp"

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <optional>

#include "engine/search/position_table.hpp"

namespace pg {
namespace {

// The elements, sorted by a hash of how they are built from the atoms, with a and b exchanged.
std::vector<Element> sorted_by_build(const PrimeGame& game, Element a, Element b) {
  std::vector<std::uint64_t> builds(game.size());
  for (Element e = 0; e < game.size(); ++e) {
    std::uint64_t sum = game.order.above(e).size() << 32;
    if (game.level[e] == 0) sum += 1 + (e == a ? b : e == b ? a : e);
    for (const Element lower : game.lower_covers[e]) sum += builds[lower];
    builds[e] = scrambled(sum);
  }
  std::vector<Element> sorted(game.size());
  std::iota(sorted.begin(), sorted.end(), 0);
  std::sort(sorted.begin(), sorted.end(), [&](Element x, Element y) {
    return std::pair(builds[x], x) < std::pair(builds[y], y);
  });
  return sorted;
}

// A permutation that keeps every cover has no room to make a new one.
bool keeps_the_game(const PrimeGame& game, const std::vector<Element>& image) {
  for (Element e = 0; e < game.size(); ++e) {
    if (image[e + game.guard[e]] != image[e] + game.guard[image[e]]) return false;
    for (const Element lower : game.lower_covers[e]) {
      if (!game.lower_covers[image[e]].contains(image[lower])) return false;
    }
  }
  return true;
}

std::optional<std::vector<Element>> find_atom_swap(const PrimeGame& game, Element a, Element b) {
  const Poset& order = game.order;
  if (order.above(a).size() != order.above(b).size()) return std::nullopt;
  for (Element c = 0; c < game.size(); ++c) {
    if (game.level[c] != 0 || c == a || c == b) continue;
    if ((order.above(a).first_shared(order.above(c)) == ElementSet::none) !=
        (order.above(b).first_shared(order.above(c)) == ElementSet::none)) {
      return std::nullopt;
    }
  }
  const std::vector<Element> from = sorted_by_build(game, a, a);
  const std::vector<Element> to = sorted_by_build(game, a, b);
  std::vector<Element> image(game.size());
  for (std::size_t i = 0; i < game.size(); ++i) image[from[i]] = to[i];
  if (image[a] != b || !keeps_the_game(game, image)) return std::nullopt;
  return image;
}

}  // namespace

std::vector<Element> AtomClass::swap(std::size_t i, std::size_t j) const {
  const std::vector<Element>& outer = swaps_with_first[std::min(i, j)];
  const std::vector<Element>& inner = swaps_with_first[std::max(i, j)];
  std::vector<Element> image(outer.size());
  for (Element e = 0; e < image.size(); ++e) image[e] = outer[inner[outer[e]]];
  return image;
}

std::vector<AtomClass> exchangeable_atoms(const PrimeGame& game) {
  std::vector<Element> identity(game.size());
  std::iota(identity.begin(), identity.end(), 0);
  std::vector<AtomClass> classes;
  for (Element e = 0; e < game.size(); ++e) {
    if (game.level[e] != 0) continue;
    bool placed = false;
    for (std::size_t c = 0; c < classes.size() && !placed; ++c) {
      if (auto image = find_atom_swap(game, classes[c].atoms.front(), e)) {
        classes[c].atoms.push_back(e);
        classes[c].swaps_with_first.push_back(std::move(*image));
        placed = true;
      }
    }
    if (!placed) classes.push_back({{e}, {identity}});
  }
  std::erase_if(classes, [](const AtomClass& found) { return found.atoms.size() < 2; });
  return classes;
}

}  // namespace pg
