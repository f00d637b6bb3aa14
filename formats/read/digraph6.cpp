// Reads digraph6 and graph6. A word is the size and then the cells of the adjacency matrix, six
// bits to a byte: all cells by rows for a digraph, the upper triangle by columns for a graph.
#include "formats/read/digraph6.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "engine/poset/games.hpp"
#include "formats/read/readers.hpp"
#include "formats/text/strings.hpp"

namespace pg {
namespace {

constexpr auto is_six_bit_byte = [](char c) { return c >= '?' && c <= '~'; };
bool is_six_bit_word(std::string_view word) { return std::ranges::all_of(word, is_six_bit_byte); }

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

std::optional<SixBitMatrix> sound_matrix(std::string_view word, bool directed) {
  const auto matrix = is_six_bit_word(word) ? split_size(word, directed) : std::nullopt;
  const bool is_sound = matrix && matrix->size <= max_elements &&
                        matrix->bytes.size() == matrix->bytes_needed() &&
                        matrix->has_clean_padding();
  return is_sound ? matrix : std::nullopt;
}

bool is_bare_digraph6(std::string_view word) { return sound_matrix(word, true).has_value(); }
bool is_bare_graph6(std::string_view word) { return sound_matrix(word, false).has_value(); }

SixBitMatrix checked_matrix(std::string_view word, bool directed, Location place) {
  const std::string_view format = directed ? "digraph6" : "graph6";
  if (word.starts_with(':') || word.starts_with(">>sparse6<<"))
    place.fail(
        "this is sparse6: a graph, not a poset; for graph chomp turn it into graph6 with "
        "nauty-copyg -g, and give " +
        suggest(Format::graph6));
  if (const auto* const bad = std::ranges::find_if_not(word, is_six_bit_byte); bad != word.end())
    place.fail("{} has only the characters from ? to ~, but here is {}", format,
               excerpt({bad, word.end()}));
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

std::string_view digraph6_word(std::string_view line) {
  line = trim(line.substr(0, line.find('#')));
  const bool quoted = line.size() > 2 && is_one_of(line[0], "\"'") && line.back() == line[0];
  const std::string_view inside = quoted ? line.substr(1, line.size() - 2) : line;
  return !quoted || inside.find_first_of("\"' ") == inside.npos ? inside : line;
}

bool opens_digraph6(std::string_view line) {
  std::string_view word = digraph6_word(line);
  if (word.starts_with('&')) return !contains(word, " ") || !has_relation_sign(word);
  if (take_prefix(word, ":")) return !word.empty() && is_six_bit_word(word);
  return take_prefix(word, "+") ? is_bare_digraph6(word)
                                : word.starts_with(">>") && contains(word, "6<<");
}

bool opens_bare_digraph6(std::span<const std::string_view> lines, Location place) {
  const std::string_view first = digraph6_word(lines[0]);
  if (!is_bare_digraph6(first) && !is_bare_graph6(first)) return false;
  const auto is_word = [](auto word) { return is_six_bit_word(word) || opens_digraph6(word); };
  if (!std::ranges::all_of(lines, is_word, digraph6_word)) return false;
  const auto has_marks = [](auto word) { return word.find_first_of("&?@[\\]^`{|}~") != word.npos; };
  const bool digraphs = std::ranges::all_of(lines, is_bare_digraph6, digraph6_word);
  const bool graphs = std::ranges::all_of(lines, is_bare_graph6, digraph6_word);
  if (std::ranges::any_of(lines, has_marks, digraph6_word) && !(digraphs && graphs)) return true;
  if (!digraphs && !graphs) return false;
  place.fail("{} may be a lone element (give {}){}{}", excerpt(first), suggest(Format::relations),
             digraphs ? " or digraph6 without its & (give " + suggest(Format::digraph6) + ")" : "",
             graphs ? " or a graph (give " + suggest(Format::graph6) + ")" : "");
}

Sketch read_word(std::string_view word, Location place, const ReadOptions& options) {
  if (options.format == Format::graph6) {
    NamedPoset poset = poset_from_graph6(word, place);
    return {Format::graph6, place, poset.order.upper_covers(), std::move(poset.names)};
  }
  take_prefix(word, ">>digraph6<<");
  const bool transposed = take_prefix(word, "+");
  if (!transposed && !take_prefix(word, "&") && !is_bare_digraph6(word) &&
      (take_prefix(word, ">>graph6<<") || is_bare_graph6(word))) {
    const std::string shown(word.size() <= excerpt_characters ? word : "...");
    place.fail("{} is graph6: a graph, not a poset; for graph chomp give {}, or use {}",
               excerpt(word), suggest(Format::graph6),
               suggest(Setting::expression, "graph(\"" + shown + "\")"));
  }
  const SixBitMatrix matrix = checked_matrix(word, true, place);
  std::vector<ElementSet> successors(matrix.size, ElementSet(matrix.size));
  Element row = 0;
  matrix.for_each_set_cell([&](std::size_t cell) {
    while (cell >= (row + 1) * matrix.size) ++row;
    const auto column = static_cast<Element>(cell - row * matrix.size);
    successors[transposed ? column : row].insert(transposed ? row : column);
  });
  return {Format::digraph6, place, std::move(successors)};
}

Poset poset_from_digraph6(std::string_view word, Location place) {
  return read_word(word, place, {}).to_poset().order;
}

std::optional<SmallPoset> small_poset_from_digraph6(std::string_view word) {
  const auto matrix = take_prefix(word, "&") ? sound_matrix(word, true) : std::nullopt;
  if (!matrix || matrix->size > max_small_size) return std::nullopt;
  // A row at a time, so that no branch depends on the arcs.
  std::array<SmallSet, max_small_size> sources{};
  auto columns = sources;
  for (int to = 0; to < max_small_size; ++to) columns[to] = bit(max_small_size - 1 - to);
  Mask cells = 0;
  for (int size = matrix->size, from = 0, read = 0; from < size; ++from) {
    while (6 * read < (from + 1) * size) cells = cells << 6 | (matrix->bytes[read++] - '?');
    const SmallSet row = cells >> (6 * read - (from + 1) * size) << (max_small_size - size);
    for (int to = 0; to < max_small_size; ++to)
      sources[to] |= (row & columns[to]) != 0 ? bit(from) : 0;
  }
  return SmallPoset::from_arcs(matrix->size, [&](int e) { return sources[e]; });
}

NamedPoset poset_from_graph6(std::string_view word, Location place) {
  take_prefix(word, ">>graph6<<");
  const SixBitMatrix matrix = checked_matrix(word, false, place);
  std::vector<std::pair<Element, Element>> edges;
  Element column = 0;
  std::size_t column_start = 0;
  matrix.for_each_set_cell([&](std::size_t cell) {
    while (cell >= column_start + column) column_start += column++;
    edges.emplace_back(cell - column_start, column);
    check_element_count(matrix.size + edges.size(), place);
  });
  return games::graph_chomp(matrix.size, edges);
}

}  // namespace pg
