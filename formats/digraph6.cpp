#include "formats/digraph6.hpp"

namespace pg {
namespace {

// '&', the size, then the adjacency matrix by rows. Each byte is 63 plus six bits, high bit first.
// Returns the function that adds an arc.
auto append_empty_digraph(std::string& text, std::size_t size) {
  text += '&';
  if (size > 62)
    text += {'~', static_cast<char>(63 + (size >> 12)), static_cast<char>(63 + (size >> 6 & 63))};
  text += static_cast<char>(63 + (size & 63));
  const std::size_t start = text.size();
  text.append((size * size + 5) / 6, 63);
  return [matrix = text.data() + start, size](std::size_t from, std::size_t to) {
    const std::size_t cell = from * size + to;
    matrix[cell / 6] += static_cast<char>(32 >> cell % 6);
  };
}

}  // namespace

std::string to_digraph6(const Poset& poset) {
  std::string text;
  const auto add_arc = append_empty_digraph(text, poset.size());
  const std::vector<ElementSet> covers = poset.upper_covers();
  for (Element lower = 0; lower < poset.size(); ++lower) {
    for (const Element upper : covers[lower]) add_arc(lower, upper);
  }
  return text;
}

void append_digraph6(std::string& text, const SmallPoset& poset) {
  const auto add_arc = append_empty_digraph(text, poset.size);
  for (int upper = 1; upper < poset.size; ++upper) {
    // The last element of a down-set is maximal in it.
    for (Mask rest = poset.below[upper]; rest != 0;) {
      const int lower = std::bit_width(rest) - 1;
      add_arc(lower, upper);
      rest &= ~(bit(lower) | poset.below[lower]);
    }
  }
}

std::string to_digraph6(const SmallPoset& poset) {
  std::string text;
  append_digraph6(text, poset);
  return text;
}

}  // namespace pg
