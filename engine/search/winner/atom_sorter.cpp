// Each element has a weight for each pair of atoms below it, which automorphisms keep. Their sum
// over a position is a weighted graph on the atoms, and refining its colours gives the order.
#include "engine/search/winner/atom_sorter.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

#include "engine/search/position_table.hpp"
#include "engine/search/winner/atom_swaps.hpp"

namespace pg {
namespace {

// A swap is applied to this many bits at a time. With more, its table would leave the cache.
constexpr std::size_t swap_bits = 4;
constexpr std::size_t swap_table_words(std::size_t words) {
  return (64 * words / swap_bits << swap_bits) * words;
}

}  // namespace

AtomSorter::AtomSorter(const PrimeGame& game, Budget& budget)
    : memory_(budget), words_((game.size() + 63) / 64) {
  if (words_ > most_words) return;
  const std::vector<AtomClass> classes = exchangeable_atoms(game);
  std::vector<Element> atoms;
  std::size_t swaps = 0;
  for (const AtomClass& found : classes) {
    atoms.insert(atoms.end(), found.atoms.begin(), found.atoms.end());
    swaps += found.atoms.size() * (found.atoms.size() - 1) / 2;
  }
  // A few symmetries, or those of a small corner, spare less than the sorting costs.
  const std::size_t all_atoms = std::count(game.level.begin(), game.level.end(), 0);
  if (swaps < atoms.size() || 2 * atoms.size() <= all_atoms) return;
  const std::uint64_t bytes =
      swaps * swap_table_words(words_) * sizeof(Word) + game.size() * sizeof(Memo::graph);
  if (atoms.size() > most_atoms || bytes > budget.bytes_left() / 2) return;
  memory_.add(bytes);
  swap_tables_.reserve(swaps * swap_table_words(words_));

  for (std::size_t a = 0; a < most_atoms; ++a) class_start_[a / lane_count][a % lane_count] = a;
  for (const AtomClass& found : classes) {
    const std::size_t start = atom_count_;
    for (std::size_t j = 0; j < found.atoms.size(); ++j, ++atom_count_) {
      class_start_[atom_count_ / lane_count][atom_count_ % lane_count] = start;
      for (std::size_t i = 0; i < j; ++i) {
        swap_table_start_[start + i][start + j] = swap_tables_.size();
        add_swap_table(found.swap(i, j));
      }
    }
  }
  weigh_elements(game, atoms);
}

void AtomSorter::add_swap_table(const std::vector<Element>& image) {
  for (std::size_t first = 0; first < 64 * words_; first += swap_bits) {
    const std::size_t start = swap_tables_.size();
    swap_tables_.resize(start + (words_ << swap_bits));
    Word* const table = &swap_tables_[start];
    for (std::size_t value = 1; value >> swap_bits == 0; ++value) {
      std::copy_n(table + (value & (value - 1)) * words_, words_, table + value * words_);
      const std::size_t e = first + std::countr_zero(value);
      if (e < image.size()) table[value * words_ + image[e] / 64] |= Word{1} << image[e] % 64;
    }
  }
}

void AtomSorter::weigh_elements(const PrimeGame& game, const std::vector<Element>& atoms) {
  const std::size_t blocks = (atom_count_ + lane_count - 1) / lane_count;
  weights_.resize(game.size() * blocks * lane_count * blocks);
  for (Element e = 0; e < game.size(); ++e) {
    ElementSet ideal = game.order.below(e);
    ideal.insert(e);
    std::uint64_t kind = scrambled(ideal.size() << 16 | game.order.above(e).size());
    for (const Element lower : ideal) {
      const bool is_fixed = std::find(atoms.begin(), atoms.end(), lower) == atoms.end();
      if (game.level[lower] == 0 && is_fixed) kind += scrambled(lower + 1);
    }
    std::array<std::uint32_t, most_atoms> share{};
    for (std::size_t a = 0; a < atom_count_; ++a) {
      if (!ideal.contains(atoms[a])) continue;
      share[a] = scrambled(kind + (ideal & game.order.above(atoms[a])).size()) | 1;
    }
    Lanes* const matrix = &weights_[e * blocks * lane_count * blocks];
    for (std::size_t a = 0; a < atom_count_; ++a) {
      for (std::size_t b = 0; b < atom_count_; ++b) {
        matrix[a * blocks + b / lane_count][b % lane_count] = share[a] * share[b] >> 8;
      }
    }
  }
}

// The weighted graph of `position` without the elements of `removed`.
template <std::size_t Blocks>
inline AtomSorter::Matrix<Blocks> AtomSorter::graph_of(const Word* position, const Word* removed,
                                                       Memo& memo) const {
  constexpr std::size_t cells = Blocks * lane_count * Blocks;
  Matrix<Blocks> graph;
  const auto subtract = [&](std::size_t w, Word elements) {
    for (; elements != 0; elements &= elements - 1) {
      const Lanes* const matrix = &weights_[(w * 64 + std::countr_zero(elements)) * cells];
#pragma GCC unroll 8
      for (std::size_t i = 0; i < cells; ++i) graph[i] -= matrix[i];
    }
  };
  Word changed = 0;
  for (std::size_t w = 0; w < words_; ++w) changed |= position[w] ^ memo.position[w];
  if (changed != 0) {
#pragma GCC unroll 8
    for (std::size_t i = 0; i < cells; ++i) graph[i] = Lanes{};
    for (std::size_t w = 0; w < words_; ++w) subtract(w, memo.position[w] = position[w]);
#pragma GCC unroll 8
    for (std::size_t i = 0; i < cells; ++i) memo.graph[i] = -graph[i];
  }
#pragma GCC unroll 8
  for (std::size_t i = 0; i < cells; ++i) graph[i] = memo.graph[i];
  for (std::size_t w = 0; w < words_; ++w) subtract(w, position[w] & removed[w]);
  return graph;
}

// Each atom's new colour is a hash of its old one, and of the weights and colours around it.
template <std::size_t Blocks>
inline AtomSorter::Row<Blocks> AtomSorter::refined(const Matrix<Blocks>& graph,
                                                   const Row<Blocks>& colours) {
  Row<Blocks> next;
  for (std::size_t k = 0; k < Blocks; ++k) next[k] = colours[k] * 0x9e37;
#pragma GCC unroll 8
  for (std::size_t b = 0; b < Blocks * lane_count; ++b) {
    for (std::size_t k = 0; k < Blocks; ++k) {
      const Lanes seen = graph[b * Blocks + k] + lane(colours, b);
      next[k] += (seen ^ seen >> 7) * (seen | 1);
    }
  }
  return next;
}

template <std::size_t Blocks>
inline AtomSorter::Row<Blocks> AtomSorter::first_colours(const Matrix<Blocks>& graph) const {
  Row<Blocks> colours;
  for (std::size_t k = 0; k < Blocks; ++k) colours[k] = class_start_[k] * 0x85eb;
  return refined<Blocks>(graph, colours);
}

// Where each atom goes. Atoms that refining cannot tell apart are nearly always alike under an
// automorphism of the position, so it does not matter which of them is singled out.
template <std::size_t Blocks>
AtomSorter::Places AtomSorter::places(const Word* position, const Word* removed, Memo& memo) const {
  constexpr std::size_t width = Blocks * lane_count;
  const Matrix<Blocks> graph = graph_of<Blocks>(position, removed, memo);
  Row<Blocks> colours = first_colours<Blocks>(graph);
  Places result{};
  std::uint32_t taken = 0;
  for (std::size_t round = 0; round < 3 * width; ++round) {
    colours = refined<Blocks>(graph, colours);
    Row<Blocks> ranks;
    std::copy_n(class_start_.begin(), Blocks, ranks.begin());
#pragma GCC unroll 8
    for (std::size_t b = 0; b < width; ++b) {
      for (std::size_t k = 0; k < Blocks; ++k) {
        ranks[k] -= (colours[k] > lane(colours, b)) & (class_start_[k] == lane(class_start_, b));
      }
    }
    const std::uint32_t taken_before = std::exchange(taken, 0);
#pragma GCC unroll 8
    for (std::size_t a = 0; a < width; ++a) taken |= 1U << (result[a] = lane(ranks, a));
    if (taken + 1 == 1U << width) return result;
    if (std::popcount(taken) != std::popcount(taken_before)) continue;
    std::size_t tied = 0;
    while (result[tied] + 1 != std::countr_one(taken)) ++tied;
    colours[tied / lane_count][tied % lane_count] += 0x2545;
  }
  // Unlucky hashes: the atoms stay where they are.
  std::iota(result.begin(), result.end(), 0);
  return result;
}

template <std::size_t Words>
void AtomSorter::move_atoms(Places places, Word* part) const {
  Places found_at{};  // by the place that an atom is to take
  for (std::size_t a = 0; a < atom_count_; ++a) found_at[places[a]] = a;
  for (std::size_t place = 0; place + 1 < atom_count_; ++place) {
    const std::size_t from = found_at[place];
    if (from == place) continue;
    places[from] = places[place];
    found_at[places[from]] = from;
    const Word* table = &swap_tables_[swap_table_start_[place][from]];
    std::array<Word, Words> image{};
#pragma GCC unroll 16
    for (std::size_t first = 0; first < 64 * Words;
         first += swap_bits, table += Words << swap_bits) {
      const Word* const row = table + (part[first / 64] >> first % 64) % (1 << swap_bits) * Words;
      for (std::size_t w = 0; w < Words; ++w) image[w] |= row[w];
    }
    for (std::size_t w = 0; w < Words; ++w) part[w] = image[w];
  }
}

void AtomSorter::sort(const Word* position, Word* part, Memo& memo) const {
  std::array<Word, most_words> removed{};
  for (std::size_t w = 0; w < words_; ++w) removed[w] = ~part[w];
  static constexpr std::array movers{&AtomSorter::move_atoms<1>, &AtomSorter::move_atoms<2>,
                                     &AtomSorter::move_atoms<3>, &AtomSorter::move_atoms<4>};
  (this->*movers[words_ - 1])(atom_count_ <= lane_count ? places<1>(position, removed.data(), memo)
                                                        : places<2>(position, removed.data(), memo),
                              part);
}

std::uint64_t AtomSorter::invariant(const Word* position, const Word* removed, Memo& memo) const {
  const auto product = [](const auto& colours) {
    std::uint64_t result = 1;
#pragma GCC unroll 8
    for (std::size_t a = 0; a < colours.size() * lane_count; ++a) {
      result *= 0x9e37'79b9'7f4a'7c15 + 2ULL * lane(colours, a);
    }
    return result;
  };
  return atom_count_ <= lane_count
             ? product(first_colours<1>(graph_of<1>(position, removed, memo)))
             : product(first_colours<2>(graph_of<2>(position, removed, memo)));
}

}  // namespace pg
