// Each element has a weight for each pair of atoms below it, which automorphisms keep. Their sum
// over a position is a weighted graph on the atoms, and refining its colours gives the order.
#include "engine/search/winner/atom_sorter.hpp"

#include <algorithm>
#include <bit>

#include "engine/search/position_table.hpp"
#include "engine/search/winner/atom_swaps.hpp"

namespace pg {
namespace {

// A swap is applied to this many bits at a time. Its table grows with the square of the words.
constexpr std::size_t swap_group_bits(std::size_t words) { return words <= 2 ? 8 : 4; }
constexpr std::size_t swap_table_words(std::size_t words) {
  return (64 * words / swap_group_bits(words) << swap_group_bits(words)) * words;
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
  const std::uint64_t bytes =
      swaps * swap_table_words(words_) * sizeof(Word) + game.size() * sizeof(Matrix);
  if (atoms.empty() || atoms.size() > most_atoms || bytes > budget.bytes_left() / 2) return;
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
  const std::array few{&AtomSorter::sort_part<1, 1>, &AtomSorter::sort_part<2, 1>,
                       &AtomSorter::sort_part<3, 1>, &AtomSorter::sort_part<4, 1>};
  const std::array many{&AtomSorter::sort_part<1, 2>, &AtomSorter::sort_part<2, 2>,
                        &AtomSorter::sort_part<3, 2>, &AtomSorter::sort_part<4, 2>};
  sort_ = (atom_count_ <= lane_count ? few : many)[words_ - 1];
}

void AtomSorter::add_swap_table(const std::vector<Element>& image) {
  const std::size_t bits = swap_group_bits(words_);
  for (std::size_t first = 0; first < 64 * words_; first += bits) {
    const std::size_t start = swap_tables_.size();
    swap_tables_.resize(start + (words_ << bits));
    Word* const table = &swap_tables_[start];
    for (std::size_t value = 1; value >> bits == 0; ++value) {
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

// Where each atom goes. Atoms that refining cannot tell apart are nearly always alike under an
// automorphism of the position, so it does not matter which of them is singled out.
template <std::size_t Blocks>
AtomSorter::Row<Blocks> AtomSorter::places(const Lanes* weights) const {
  constexpr std::size_t width = Blocks * lane_count;
  const auto lane = [](const auto& row, std::size_t a) -> std::uint16_t {
    return row[a / lane_count][a % lane_count];
  };
  Row<Blocks> colours;
  const auto refine = [&] {
    Row<Blocks> next;
    for (std::size_t k = 0; k < Blocks; ++k) next[k] = colours[k] * 0x9e37;
#pragma GCC unroll 8
    for (std::size_t b = 0; b < width; ++b) {
      for (std::size_t k = 0; k < Blocks; ++k) {
        const Lanes seen = weights[b * Blocks + k] + lane(colours, b);
        next[k] += (seen ^ seen >> 7) * (seen | 1);
      }
    }
    colours = next;
  };
  for (std::size_t k = 0; k < Blocks; ++k) colours[k] = class_start_[k] * 0x85eb;
  refine();

  Row<Blocks> ranks;
  std::uint32_t taken = 0;
  for (std::size_t round = 0, cells = 0; round < 3 * width; ++round) {
    refine();
    std::copy_n(class_start_.begin(), Blocks, ranks.begin());
#pragma GCC unroll 8
    for (std::size_t b = 0; b < width; ++b) {
      for (std::size_t k = 0; k < Blocks; ++k) {
        ranks[k] -= (colours[k] > lane(colours, b)) & (class_start_[k] == lane(class_start_, b));
      }
    }
    taken = 0;
#pragma GCC unroll 8
    for (std::size_t a = 0; a < width; ++a) taken |= 1U << lane(ranks, a);
    if (taken + 1 == 1U << width) return ranks;
    if (std::exchange(cells, std::popcount(taken)) !=
        static_cast<std::size_t>(std::popcount(taken)))
      continue;
    std::size_t tied = 0;
    while (lane(ranks, tied) + 1 != std::countr_one(taken)) ++tied;
    colours[tied / lane_count][tied % lane_count] += 0x2545;
  }
  // Unlucky hashes: the atoms stay where they are.
  for (std::size_t a = 0; a < width; ++a) ranks[a / lane_count][a % lane_count] = a;
  return ranks;
}

template <std::size_t Words>
void AtomSorter::swap_atoms(std::size_t a, std::size_t b, Word* part) const {
  constexpr std::size_t bits = swap_group_bits(Words);
  const Word* table = &swap_tables_[swap_table_start_[a][b]];
  std::array<Word, Words> image{};
#pragma GCC unroll 16
  for (std::size_t first = 0; first < 64 * Words; first += bits, table += Words << bits) {
    const Word* const row = table + (part[first / 64] >> first % 64) % (1 << bits) * Words;
    for (std::size_t w = 0; w < Words; ++w) image[w] |= row[w];
  }
  std::copy_n(image.begin(), Words, part);
}

template <std::size_t Words, std::size_t Blocks>
void AtomSorter::sort_part(const Word* position, Word* part, Memo& memo) const {
  constexpr std::size_t cells = Blocks * lane_count * Blocks;
  std::array<Lanes, cells> sum{};
  const auto add = [&](std::size_t w, Word elements) {
    for (; elements != 0; elements &= elements - 1) {
      const Lanes* const matrix = &weights_[(w * 64 + std::countr_zero(elements)) * cells];
#pragma GCC unroll 8
      for (std::size_t i = 0; i < cells; ++i) sum[i] += matrix[i];
    }
  };
  if (!std::equal(position, position + Words, memo.position.begin())) {
    for (std::size_t w = 0; w < Words; ++w) add(w, memo.position[w] = position[w]);
#pragma GCC unroll 8
    for (std::size_t i = 0; i < cells; ++i) memo.weights[i] = std::exchange(sum[i], Lanes{});
  }
  for (std::size_t w = 0; w < Words; ++w) add(w, position[w] & ~part[w]);
  std::array<Lanes, cells> weights;
#pragma GCC unroll 8
  for (std::size_t i = 0; i < cells; ++i) weights[i] = memo.weights[i] - sum[i];

  const Row<Blocks> ranks = places<Blocks>(weights.data());
  std::array<std::uint8_t, Blocks * lane_count> rank_at;
  std::array<std::uint8_t, Blocks * lane_count> place_of;
#pragma GCC unroll 8
  for (std::size_t a = 0; a < rank_at.size(); ++a) {
    rank_at[a] = ranks[a / lane_count][a % lane_count];
    place_of[rank_at[a]] = a;
  }
  for (std::size_t place = 0; place + 1 < atom_count_; ++place) {
    const std::size_t from = place_of[place];
    if (from == place) continue;
    swap_atoms<Words>(place, from, part);
    rank_at[from] = rank_at[place];
    place_of[rank_at[from]] = from;
  }
}

}  // namespace pg
