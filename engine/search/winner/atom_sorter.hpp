// Takes a position to an isomorphic one by sorting its exchangeable atoms: a labelling in a tenth
// of a microsecond, for games such as subset take-away whose symmetries permute a few atoms freely.
//
// The result is always the position's image under an automorphism of the game, so it is an exact
// key. Nearly always it is the same for all such images; where it is not, only time is lost.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "engine/base/budget.hpp"
#include "engine/search/prime_game.hpp"

namespace pg {

class AtomSorter {
  static constexpr std::size_t lane_count = 8;
  // A number for each of eight atoms.
  using Lanes = std::uint16_t __attribute__((vector_size(2 * lane_count)));
  static constexpr std::size_t most_atoms = 16;
  static constexpr std::size_t most_words = 4;
  using Matrix = std::array<Lanes, most_atoms * most_atoms / lane_count>;

 public:
  using Word = ElementSet::Word;

  // One thread's note of the position whose parts it sorted last.
  struct Memo {
    std::array<Word, most_words> position{};
    Matrix weights{};
  };

  // It is of no use if the game is too large or has no exchangeable atoms or too many, or if
  // memory is short.
  AtomSorter(const PrimeGame& game, Budget& budget);
  bool useful() const { return sort_ != nullptr; }

  // Sorts a down-set within `position`. The result depends on the part alone, but is found sooner
  // if the position is little larger, and the same as last time.
  void sort(const Word* position, Word* part, Memo& memo) const {
    (this->*sort_)(position, part, memo);
  }

 private:
  // A row of numbers, one an atom, is `Blocks` Lanes.
  template <std::size_t Blocks>
  using Row = std::array<Lanes, Blocks>;

  template <std::size_t Words, std::size_t Blocks>
  void sort_part(const Word* position, Word* part, Memo& memo) const;
  template <std::size_t Blocks>
  Row<Blocks> places(const Lanes* weights) const;
  template <std::size_t Words>
  void swap_atoms(std::size_t a, std::size_t b, Word* part) const;

  void weigh_elements(const PrimeGame& game, const std::vector<Element>& atoms);
  void add_swap_table(const std::vector<Element>& image);

  Reservation memory_;
  void (AtomSorter::*sort_)(const Word*, Word*, Memo&) const = nullptr;
  std::size_t words_ = 0;
  std::size_t atom_count_ = 0;                  // they are numbered class by class
  Row<most_atoms / lane_count> class_start_{};  // an unused lane is a class of its own
  std::vector<Lanes> weights_;                  // a matrix for each element
  // For each swap, the image of each group of bits with each value.
  std::vector<Word> swap_tables_;
  std::array<std::array<std::uint32_t, most_atoms>, most_atoms> swap_table_start_{};
};

}  // namespace pg
