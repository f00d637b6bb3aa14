// Every function here works on whole words, and takes time proportional to the matrix's size.
#include "engine/poset/bit_matrix.hpp"

#include <array>
#include "engine/base/tuning.hpp"

namespace pg {
namespace {

using Tile = std::array<ElementSet::Word, 64>;

// Swaps the off-diagonal quarters, then those of each quarter, and so on.
void transpose_tile(Tile& tile) {
  ElementSet::Word low = 0xffff'ffff;
  for (int half = 32; half != 0; half /= 2, low ^= low << half) {
    for (int start = 0; start < 64; start += 2 * half) {
      for (int row = start; row < start + half; ++row) {
        const ElementSet::Word difference = (tile[row] >> half ^ tile[row + half]) & low;
        tile[row] ^= difference << half;
        tile[row + half] ^= difference;
      }
    }
  }
}

// Appends, as they finish, the unvisited vertices that `root` reaches.
void search_from(Element root, const BitMatrix& successors, ElementSet& unvisited,
                 std::vector<Element>& path, std::vector<Element>& finished) {
  unvisited.erase(root);
  path.push_back(root);
  while (!path.empty()) {
    const Element next = successors[path.back()].first_shared(unvisited);
    if (next == ElementSet::none) {
      finished.push_back(path.back());
      path.pop_back();
    } else {
      unvisited.erase(next);
      path.push_back(next);
    }
  }
}

}  // namespace

BitMatrix transposed(const BitMatrix& rows) {
  const std::size_t size = rows.size();
  BitMatrix columns(size, ElementSet(size));
  if (size < tuning::least_size_for_tiles) {
    for (Element row = 0; row < size; ++row) {
      for (const Element column : rows[row]) columns[column].insert(row);
    }
    return columns;
  }
  for (std::size_t top = 0; top < size; top += 64) {
    for (std::size_t left = 0; left < size; left += 64) {
      Tile tile{};
      for (std::size_t i = 0; i < 64 && top + i < size; ++i) {
        tile[i] = rows[top + i].words()[left / 64];
      }
      if (tile == Tile{}) continue;
      transpose_tile(tile);
      for (std::size_t i = 0; i < 64 && left + i < size; ++i) {
        columns[left + i].words()[top / 64] = tile[i];
      }
    }
  }
  return columns;
}

std::vector<Element> finishing_order(const BitMatrix& successors) {
  std::vector<Element> finished;
  std::vector<Element> path;
  finished.reserve(successors.size());
  path.reserve(successors.size());
  ElementSet unvisited = ElementSet::full(successors.size());
  for (const Element root : unvisited) search_from(root, successors, unvisited, path, finished);
  return finished;
}

// Kosaraju's method: the vertex that finishes last lies in a component that no other reaches.
std::vector<std::vector<Element>> strong_components(const BitMatrix& successors) {
  std::vector<Element> last_first = finishing_order(successors);
  std::reverse(last_first.begin(), last_first.end());
  const BitMatrix predecessors = transposed(successors);
  std::vector<std::vector<Element>> components;
  std::vector<Element> path;
  ElementSet unvisited = ElementSet::full(successors.size());
  for (const Element root : last_first) {
    if (!unvisited.contains(root)) continue;
    search_from(root, predecessors, unvisited, path, components.emplace_back());
  }
  return components;
}

}  // namespace pg
