// Takes a position to an isomorphic one by sorting its exchangeable atoms: a quick labelling
// for games such as subset take-away whose symmetries permute a few atoms freely.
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
  // A row of numbers, one an atom, is `Blocks` Lanes.
  template <std::size_t Blocks>
  using Row = std::array<Lanes, Blocks>;
  template <std::size_t Blocks>
  using Matrix = std::array<Lanes, Blocks * lane_count * Blocks>;

 public:
  using Word = ElementSet::Word;

  // One thread's note of the position that it asked about last.
  struct Memo {
    std::array<Word, most_words> position{};
    Matrix<most_atoms / lane_count> graph{};
  };

  // It is of no use if the game is too large or has too few exchangeable atoms or too many, or if
  // memory is short.
  AtomSorter(const PrimeGame& game, Budget& budget);
  bool useful() const { return atom_count_ != 0; }

  // Sorts a down-set within `position`. The result depends on the part alone, but is found sooner
  // if the position is little larger, and the same as last time.
  void sort(const Word* position, Word* part, Memo& memo) const;
  // A number for `position` without `removed`, which sorting would keep. It is found much sooner,
  // but unlike positions may share it.
  std::uint64_t invariant(const Word* position, const Word* removed, Memo& memo) const;

 private:
  using Places = std::array<std::uint8_t, most_atoms>;

  static std::uint16_t lane(const auto& row, std::size_t atom) {
    return row[atom / lane_count][atom % lane_count];
  }
  template <std::size_t Blocks>
  Matrix<Blocks> graph_of(const Word* position, const Word* removed, Memo& memo) const;
  template <std::size_t Blocks>
  static Row<Blocks> refined(const Matrix<Blocks>& graph, const Row<Blocks>& colours);
  template <std::size_t Blocks>
  Row<Blocks> first_colours(const Matrix<Blocks>& graph) const;
  template <std::size_t Blocks>
  Places places(const Word* position, const Word* removed, Memo& memo) const;
  template <std::size_t Words>
  void move_atoms(Places places, Word* part) const;

  void weigh_elements(const PrimeGame& game, const std::vector<Element>& atoms);
  void add_swap_table(const std::vector<Element>& image);

  Reservation memory_;
  std::size_t words_ = 0;
  std::size_t atom_count_ = 0;                  // they are numbered class by class
  Row<most_atoms / lane_count> class_start_{};  // an unused lane is a class of its own
  std::vector<Lanes> weights_;                  // a matrix for each element
  // For each swap, the image of each group of bits with each value.
  std::vector<Word> swap_tables_;
  std::array<std::array<std::uint32_t, most_atoms>, most_atoms> swap_table_start_{};
};

}  // namespace pg
