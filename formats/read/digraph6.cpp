// Reads digraph6 and graph6. A word is the size and then the cells of the adjacency matrix, six
// bits to a byte: all cells by rows for a digraph, the upper triangle by columns for a graph.
#include "formats/digraph6.hpp"

#include <algorithm>
#include <bit>
#include <optional>

#include "formats/read/readers.hpp"
#include "formats/text/strings.hpp"

namespace pg {
namespace {

constexpr bool is_six_bit_byte(char c) { return c >= '?' && c <= '~'; }

struct SixBitMatrix {
  std::size_t size = 0;
  std::size_t cells = 0;
  std::string_view bytes;

  std::size_t bytes_needed() const { return (cells + 5) / 6; }
  bool has_clean_padding() const {
    return bytes.empty() || (bytes.back() - '?') % (1 << (6 * bytes.size() - cells)) == 0;
  }

  void for_each_set_cell(auto visit) const {
    for (std::size_t i = 0; i < bytes.size(); ++i) {
      for (unsigned bits = bytes[i] - '?'; bits != 0; bits ^= std::bit_floor(bits))
        visit(6 * i + 6 - std::bit_width(bits));
    }
  }
};

// The size takes one byte, or '~' and three, or "~~" and six.
std::optional<SixBitMatrix> split_size(std::string_view word, bool directed) {
  const std::size_t digits = take_prefix(word, "~~") ? 6 : take_prefix(word, "~") ? 3 : 1;
  if (word.size() < digits) return std::nullopt;
  std::size_t size = 0;
  for (const char c : word.substr(0, digits)) size = size << 6 | (c - '?');
  const std::size_t side = std::min(size, max_elements);
  return SixBitMatrix{size, directed ? side * side : (side * side - side) / 2, word.substr(digits)};
}

bool is_bare(std::string_view word, bool directed) {
  const auto matrix = is_six_bit_word(word) ? split_size(word, directed) : std::nullopt;
  return matrix && matrix->size <= max_elements && matrix->bytes.size() == matrix->bytes_needed() &&
         matrix->has_clean_padding();
}

SixBitMatrix checked_matrix(std::string_view word, bool directed, Location place) {
  const std::string_view format = directed ? "digraph6" : "graph6";
  if (!is_six_bit_word(word)) {
    const auto good = std::ranges::find_if_not(word, is_six_bit_byte) - word.begin();
    place.fail("{} has only the characters from ? to ~, but here is {}", format,
               excerpt(word.substr(good)));
  }
  const auto matrix = split_size(word, directed);
  if (!matrix) place.fail("this {} is cut short inside its size", format);
  check_element_count(matrix->size, place);
  if (matrix->bytes.size() != matrix->bytes_needed())
    place.fail("this {} is {}: {} elements need {} bytes after the size, and it has {}", format,
               matrix->bytes.size() < matrix->bytes_needed() ? "cut short" : "too long",
               matrix->size, matrix->bytes_needed(), matrix->bytes.size());
  if (!matrix->has_clean_padding())
    place.fail("this {} is damaged: its last byte has bits past the matrix", format);
  return *matrix;
}

}  // namespace

bool is_six_bit_word(std::string_view word) {
  return std::ranges::all_of(word, [](char c) { return is_six_bit_byte(c); });
}
bool is_bare_digraph6(std::string_view word) { return is_bare(word, true); }
bool is_bare_graph6(std::string_view word) { return is_bare(word, false); }

std::vector<ElementSet> arcs_from_digraph6(std::string_view word, Location place) {
  take_prefix(word, ">>digraph6<<");
  const bool transposed = take_prefix(word, "+");
  if (!transposed && !take_prefix(word, "&") && !is_bare_digraph6(word)) {
    if (word.starts_with(':') || word.starts_with(">>sparse6<<"))
      place.fail(
          "this is sparse6: a graph, not a poset; for graph chomp turn it into graph6 with "
          "nauty-copyg -g, and use " +
          suggest_graph("..."));
    take_prefix(word, ">>graph6<<");
    if (is_bare_graph6(word))
      place.fail("{} is graph6: a graph, not a poset; for graph chomp use {}", excerpt(word),
                 suggest_graph(word.size() <= 40 ? word : "..."));
  }
  const SixBitMatrix matrix = checked_matrix(word, true, place);
  std::vector<ElementSet> successors(matrix.size, ElementSet(matrix.size));
  Element row = 0;
  matrix.for_each_set_cell([&](std::size_t cell) {
    while (cell >= (row + 1) * matrix.size) ++row;
    const Element column = cell - row * matrix.size;
    successors[transposed ? column : row].insert(transposed ? row : column);
  });
  return successors;
}

Sketch read_digraph6(std::string_view text, Location start, const ReadOptions&) {
  return Sketch::numbered(arcs_from_digraph6(text, start), start);
}

Poset poset_from_digraph6(std::string_view word, Location place) {
  return read_digraph6(word, place, {}).to_poset().order;
}

SimpleGraph graph_from_graph6(std::string_view word, Location place) {
  take_prefix(word, ">>graph6<<");
  const SixBitMatrix matrix = checked_matrix(word, false, place);
  SimpleGraph graph{matrix.size, {}};
  Element column = 0;
  std::size_t column_start = 0;
  matrix.for_each_set_cell([&](std::size_t cell) {
    while (cell >= column_start + column) column_start += column++;
    graph.edges.emplace_back(cell - column_start, column);
  });
  return graph;
}

}  // namespace pg
