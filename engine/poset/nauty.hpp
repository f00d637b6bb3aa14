// Canonical labelling and automorphisms of a vertex-coloured undirected graph, from nauty.
//
// A poset goes in as its undirected Hasse diagram, with colours that tell the direction of every
// edge (levels, or down-set sizes): nauty's digraph mode is far slower.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace pg {

// One object serves many graphs in turn without allocating, on one thread at a time.
class Nauty {
 public:
  // Starts a graph with no edges and every vertex of colour 0.
  void reset(int vertices);
  void add_edge(int a, int b);
  void set_colour(int vertex, int colour) { colours_[vertex] = colour; }

  void find_automorphisms() { search(false); }
  void find_canonical_order() { search(true); }  // and the automorphisms

  // The vertices in canonical order, in which colours ascend. It may change with nauty's version.
  std::span<const int> canonical_order() const { return order_; }
  // The least vertex of each vertex's orbit.
  std::span<const int> orbits() const { return orbits_; }
  // Generators of the automorphism group: generator(i)[v] is the image of v.
  std::size_t generator_count() const { return size_ == 0 ? 0 : generators_.size() / size_; }
  std::span<const int> generator(std::size_t i) const {
    return std::span(generators_).subspan(i * size_, size_);
  }
  // The indices along a chain of stabilisers, which multiply to the group's order.
  std::span<const int> group_indices() const { return indices_; }
  // Exact; nothing if it needs more than 64 bits.
  std::optional<std::uint64_t> group_order() const;

 private:
  friend struct NautyCallbacks;
  void search(bool canonical);

  int size_ = 0;
  int row_words_ = 0;
  std::vector<unsigned long> rows_, canonical_rows_;
  std::vector<int> colours_, order_, cell_goes_on_, orbits_, generators_, indices_;
};

std::string nauty_version();

}  // namespace pg
