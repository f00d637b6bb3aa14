// A key for a position that is the same exactly for isomorphic positions.
#pragma once

#include <span>
#include <vector>

#include "engine/base/budget.hpp"
#include "engine/poset/nauty.hpp"
#include "engine/search/prime_game.hpp"

namespace pg {

// Working space for one thread.
class CanonicalForm {
 public:
  using Word = ElementSet::Word;

  // nauty recurses once for each vertex that it fixes, so larger positions could overflow a stack.
  static constexpr std::size_t max_size = 2000;

  CanonicalForm(const PrimeGame& game, Budget& budget);

  // The Hasse diagram of a down-set of at most max_size elements, and which of its moves are
  // barred, written out in full in canonical order.
  void write_key(std::span<const Word> downset, std::vector<Word>& key);

  // After write_key: looks for an automorphism of order 2 whose fixed elements form a down-set.
  // If it finds one, it removes all other elements from `downset`. That keeps the value, since a
  // move among them is answered by its mirror image. That needs normal play.
  bool fold(std::span<Word> downset) const;

  // After write_key, in misère play: removes from `moves` elements that an automorphism takes to a
  // smaller one, whose move leaves an isomorphic position.
  void drop_repeated_moves(std::span<Word> moves) const;

  // The order of the down-set's automorphism group; nothing if it needs more than 64 bits.
  std::optional<std::uint64_t> symmetries(std::span<const Word> downset);

 private:
  struct Cover {
    std::uint16_t lower;
    std::uint16_t upper;
  };

  struct Twins {
    Element first;
    std::uint32_t count;
  };

  void load(std::span<const Word> downset);
  // Sorts the vertices by an invariant. Returns whether it tells them all apart.
  bool sort_by_invariant();
  // Then gives each element of a set of twins a colour of its own. Returns the same.
  bool tell_twins_apart(std::span<const Word> downset);
  bool colours_differ() const;
  void load_nauty();

  const PrimeGame& game_;
  Reservation memory_;
  Nauty nauty_;
  bool asked_nauty_ = false;
  // The position's elements are the vertices 0, 1, ...
  std::vector<Element> elements_;
  std::vector<std::uint16_t> vertex_of_;
  std::vector<std::uint32_t> levels_;
  std::vector<std::uint32_t> guards_;
  std::vector<Cover> covers_;  // by their upper ends
  std::vector<std::uint32_t> first_cover_;
  std::vector<std::uint64_t> invariants_;
  std::vector<std::uint64_t> sums_;
  std::vector<std::uint64_t> sorted_;  // a colour, with the vertex in the low bits
  std::vector<Twins> twins_;           // of one colour
  std::vector<Element> later_twins_;
  std::vector<std::uint16_t> order_;
  std::vector<std::uint16_t> rank_;
  std::vector<std::uint16_t> lower_ranks_;
};

}  // namespace pg
