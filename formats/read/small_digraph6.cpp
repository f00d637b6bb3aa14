#include "formats/read/small_digraph6.hpp"

#include <array>

namespace pg {
namespace {

using SmallRows = std::array<Mask, max_small_size>;

// For each element, those with an arc to it. The cells go by rows, high bit first.
std::optional<SmallRows> sources_of_arcs(std::string_view bytes, int size) {
  if (std::ssize(bytes) != (size * size + 5) / 6) return std::nullopt;
  SmallRows sources{};
  Mask cells = 0;  // read, and not yet used
  int count = 0;
  int row = 0;
  for (const char byte : bytes) {
    if (byte < '?' || byte > '~') return std::nullopt;
    cells = cells << 6 | (byte - '?');
    for (count += 6; count >= size && row < size; ++row) {
      count -= size;
      for (const int place : members(cells >> count)) sources[size - 1 - place] |= bit(row);
      cells &= first_elements(count);
    }
  }
  return cells == 0 ? std::optional(sources) : std::nullopt;
}

}  // namespace

std::optional<SmallPoset> small_poset_from_digraph6(std::string_view word) {
  if (word.size() < 2 || word[0] != '&') return std::nullopt;
  const int size = word[1] - '?';
  if (size < 0 || size > max_small_size) return std::nullopt;
  const std::optional<SmallRows> sources = sources_of_arcs(word.substr(2), size);
  if (!sources) return std::nullopt;
  SmallPoset poset;
  SmallRows down_sets{};  // by the old labels, of the new
  // Each pass places the elements that have nothing unplaced below them.
  for (Mask unplaced = first_elements(size); unplaced != 0;) {
    const Mask before = unplaced;
    for (const int e : members(before)) {
      if (((*sources)[e] & unplaced) != 0) continue;
      for (const int lower : members((*sources)[e])) down_sets[e] |= down_sets[lower];
      poset.below[poset.size] = down_sets[e];
      down_sets[e] |= bit(poset.size++);
      unplaced ^= bit(e);
    }
    if (unplaced == before) return std::nullopt;
  }
  return poset;
}

}  // namespace pg
