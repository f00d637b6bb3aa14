// Vertices are coloured by level and by a hash of their surroundings. Where the colours all differ
// they give the canonical order; otherwise nauty does. The key spells out the whole diagram, so
// unlucky hashes can cost time but never an answer.
#include "engine/search/canonical_form.hpp"

#include <algorithm>

#include "engine/base/tuning.hpp"
#include "engine/search/position_table.hpp"

namespace pg {
namespace {

// A sorted entry is the level, then the hash, then the vertex.
constexpr int vertex_bits = std::bit_width(CanonicalForm::max_size);
constexpr std::uint64_t vertex_mask = (1 << vertex_bits) - 1;

constexpr std::uint64_t hash_field(std::uint64_t hash) {
  return hash >> vertex_bits & ~vertex_mask;
}
constexpr bool same_colour(std::uint64_t a, std::uint64_t b) { return (a ^ b) <= vertex_mask; }

bool are_twins(const PrimeGame& game, std::span<const ElementSet::Word> downset, Element a,
               Element b) {
  for (std::size_t w = 0; w < downset.size(); ++w) {
    const ElementSet::Word lower =
        game.lower_covers[a].words()[w] ^ game.lower_covers[b].words()[w];
    const ElementSet::Word upper =
        game.upper_covers[a].words()[w] ^ game.upper_covers[b].words()[w];
    if (((lower | upper) & downset[w]) != 0) return false;
  }
  return true;
}

class BitWriter {
 public:
  explicit BitWriter(std::vector<std::uint64_t>& words) : words_(words) { words_.clear(); }

  void write(std::uint64_t value, int bits) {
    word_ |= value << used_;
    used_ += bits;
    if (used_ < 64) return;
    words_.push_back(word_);
    used_ -= 64;
    word_ = value >> (bits - used_);
  }
  void finish() { words_.push_back(word_); }

 private:
  std::vector<std::uint64_t>& words_;
  std::uint64_t word_ = 0;
  int used_ = 0;
};

}  // namespace

CanonicalForm::CanonicalForm(const PrimeGame& game, Budget& budget)
    : game_(game), memory_(budget), vertex_of_(game.size()) {}

void CanonicalForm::load(std::span<const Word> downset) {
  elements_.clear();
  levels_.clear();
  guards_.clear();
  covers_.clear();
  first_cover_.clear();
  for (std::size_t w = 0; w < downset.size(); ++w) {
    for (Word rest = downset[w]; rest != 0; rest &= rest - 1) {
      const Element e = w * 64 + std::countr_zero(rest);
      const auto vertex = static_cast<std::uint16_t>(levels_.size());
      const Element top = e + game_.guard[e];
      vertex_of_[e] = vertex;
      elements_.push_back(e);
      levels_.push_back(game_.level[e]);
      guards_.push_back((downset[top / 64] >> top % 64 & 1) != 0 ? game_.guard[e] : 0);
      first_cover_.push_back(covers_.size());
      for (const Element lower : game_.lower_covers[e]) {
        covers_.push_back({vertex_of_[lower], vertex});
      }
    }
  }
  first_cover_.push_back(covers_.size());
  assert(levels_.size() <= max_size);
  // nauty's generators, at most one a vertex, are the largest part.
  memory_.raise_to(3 * covers_.size() * sizeof(Cover) + 8 * levels_.size() * levels_.size());
}

bool CanonicalForm::sort_by_invariant() {
  const std::size_t size = levels_.size();
  invariants_.resize(size);
  sums_.assign(size, 0);
  for (std::size_t v = 0; v < size; ++v) invariants_[v] = levels_[v] + (guards_[v] << 16) + 1;
  for (int sweep = 0; sweep < tuning::invariant_sweeps; ++sweep) {
    for (std::size_t v = size; v-- > 0;) {
      const std::uint64_t own = scrambled(invariants_[v] + std::exchange(sums_[v], 0));
      invariants_[v] = own;
      for (auto i = first_cover_[v]; i < first_cover_[v + 1]; ++i) sums_[covers_[i].lower] += own;
    }
    for (std::size_t v = 0; v < size; ++v) {
      std::uint64_t sum = 3 * invariants_[v];
      for (auto i = first_cover_[v]; i < first_cover_[v + 1]; ++i) {
        sum += invariants_[covers_[i].lower];
      }
      invariants_[v] = scrambled(sum);
    }
  }
  sorted_.resize(size);
  for (std::size_t v = 0; v < size; ++v) {
    sorted_[v] = std::uint64_t{levels_[v]} << (64 - vertex_bits) | hash_field(invariants_[v]) | v;
  }
  std::sort(sorted_.begin(), sorted_.end());
  return colours_differ();
}

// Every order of a set of twins gives the same diagram, and nauty would take cubic time to see it.
bool CanonicalForm::tell_twins_apart(std::span<const Word> downset) {
  std::uint64_t colour = 0;
  twins_.clear();
  for (std::uint64_t& entry : sorted_) {
    if (!same_colour(std::exchange(colour, entry), entry)) twins_.clear();
    const Element e = elements_[entry & vertex_mask];
    const auto found = std::find_if(twins_.begin(), twins_.end(), [&](const Twins& twins) {
      return are_twins(game_, downset, twins.first, e);
    });
    if (found == twins_.end()) {
      twins_.push_back({e, 1});
    } else {
      entry ^= hash_field(scrambled(found->count++));
      later_twins_.push_back(e);
    }
  }
  if (later_twins_.empty()) return false;
  std::sort(sorted_.begin(), sorted_.end());
  return colours_differ();
}

bool CanonicalForm::colours_differ() const {
  const auto alike = [](std::uint64_t a, std::uint64_t b) { return same_colour(a, b); };
  return std::adjacent_find(sorted_.begin(), sorted_.end(), alike) == sorted_.end();
}

void CanonicalForm::load_nauty() {
  nauty_.reset(static_cast<int>(sorted_.size()));
  for (const Cover cover : covers_) nauty_.add_edge(cover.lower, cover.upper);
  for (std::size_t i = 0, colour = 0; i < sorted_.size(); ++i) {
    if (!same_colour(sorted_[i], sorted_[colour])) colour = i;
    nauty_.set_colour(static_cast<int>(sorted_[i] & vertex_mask), static_cast<int>(colour));
  }
}

void CanonicalForm::write_key(std::span<const Word> downset, std::vector<Word>& key) {
  load(downset);
  const std::size_t size = levels_.size();
  order_.resize(size);
  later_twins_.clear();
  asked_nauty_ = !sort_by_invariant();
  // Normal play leaves twins to nauty, since they are mirror images that fold.
  if (asked_nauty_ && game_.play == Play::misere) asked_nauty_ = !tell_twins_apart(downset);
  if (!asked_nauty_) {
    for (std::size_t i = 0; i < size; ++i) order_[i] = sorted_[i] & vertex_mask;
  } else {
    load_nauty();
    nauty_.find_canonical_order();
    std::copy_n(nauty_.canonical_order().begin(), size, order_.begin());
  }
  rank_.resize(size);
  for (std::size_t i = 0; i < size; ++i) rank_[order_[i]] = i;

  // Levels ascend, so a vertex's lower covers come before it. Each has a 1 bit in front, and a 0
  // bit ends their list; the guard is written in the same way.
  BitWriter writer(key);
  writer.write(size, vertex_bits);
  for (std::size_t i = 0; i < size; ++i) {
    const std::size_t v = order_[i];
    lower_ranks_.clear();
    for (auto c = first_cover_[v]; c < first_cover_[v + 1]; ++c) {
      lower_ranks_.push_back(rank_[covers_[c].lower]);
    }
    std::sort(lower_ranks_.begin(), lower_ranks_.end());
    const int rank_bits = std::bit_width(i);
    for (const std::uint64_t rank : lower_ranks_) writer.write(2 * rank + 1, rank_bits + 1);
    writer.write(0, 1);
    if (guards_[v] != 0) writer.write(2 * guards_[v] + 1, vertex_bits + 1);
    writer.write(0, 1);
  }
  writer.finish();
}

bool CanonicalForm::fold(std::span<Word> downset) const {
  for (std::size_t i = 0; asked_nauty_ && i < nauty_.generator_count(); ++i) {
    const std::span<const int> image = nauty_.generator(i);
    const auto is_fixed = [&](int v) { return image[v] == v; };
    // nauty saw the guards only through their hashes.
    const auto is_mirrored = [&](int v) {
      return image[image[v]] == v && guards_[image[v]] == guards_[v];
    };
    const auto fixed_over_moved = [&](Cover c) { return is_fixed(c.upper) && !is_fixed(c.lower); };
    if (!std::all_of(image.begin(), image.end(), is_mirrored) ||
        std::any_of(covers_.begin(), covers_.end(), fixed_over_moved)) {
      continue;
    }
    for (const int v : image) {
      if (!is_fixed(v)) downset[elements_[v] / 64] ^= Word{1} << elements_[v] % 64;
    }
    return true;
  }
  return false;
}

void CanonicalForm::drop_repeated_moves(std::span<Word> moves) const {
  const auto drop = [&](Element e) { moves[e / 64] &= ~(Word{1} << e % 64); };
  for (const Element e : later_twins_) drop(e);
  for (std::size_t v = 0; asked_nauty_ && v < elements_.size(); ++v) {
    if (nauty_.orbits()[v] != static_cast<int>(v)) drop(elements_[v]);
  }
}

std::optional<std::uint64_t> CanonicalForm::symmetries(std::span<const Word> downset) {
  load(downset);
  if (sort_by_invariant()) return 1;
  load_nauty();
  nauty_.find_automorphisms();
  return nauty_.group_order();
}

}  // namespace pg
