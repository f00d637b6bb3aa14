// An isomorphism class has n! / |Aut| labellings, so a weight of |Aut| on each labelled poset makes
// the classes equally likely. Its factor for twins is cheap, and every move is weighed by that. The
// rest needs nauty, and is applied to a whole sweep of moves at once.
#include "sample/chain/markov_chain.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>
#include <vector>

#include "engine/poset/nauty.hpp"
#include "sample/tuning.hpp"

namespace pg {
namespace {

// The maximal elements of a set, then those of the rest, and so on. An element that is put back at
// depth k has a seat there if its upper covers are in layer k - 1 and its lower covers in k + 1.
class Seats {
 public:
  Seats(const WordPoset& poset, WordSet among) {
    for (; among != 0; among ^= layers_[depth_count_++]) {
      layers_[depth_count_] = poset.maximal_among(among);
    }
  }

  int depth_count() const { return depth_count_; }
  WordSet over(int depth) const { return layers_[depth]; }
  WordSet under(int depth) const { return layers_[depth + 2]; }
  int choices(int depth) const { return word_size(over(depth) | under(depth)); }

  // Of an element that is below just these.
  int depth_below(WordSet upper) const {
    int depth = depth_count_ - 1;
    while (depth > 0 && (over(depth) & upper) == 0) --depth;
    return depth;
  }

 private:
  int depth_count_ = 1;
  std::array<WordSet, max_sampled_size + 2> layers_{};  // layer k is at k + 1
};

std::mt19937_64 random_stream(std::uint64_t seed, int size, int number) {
  std::seed_seq words = {static_cast<std::uint32_t>(seed), static_cast<std::uint32_t>(seed >> 32),
                         static_cast<std::uint32_t>(size), static_cast<std::uint32_t>(number)};
  return std::mt19937_64(words);
}

}  // namespace

WordPoset starting_poset(const Population& population, int start) {
  const int size = population.size;
  if (size == 0) return {};
  const std::array<int, start_count> wanted = {1, size, 3, static_cast<int>(std::sqrt(size))};
  const int fewest = (size + population.most_width - 1) / population.most_width;
  std::vector<int> levels(
      std::clamp(wanted[start], fewest, std::min(size, population.most_height)));
  // The elements are dealt to the levels in turn, and the middle one of three has two turns.
  std::vector<int> turns(levels.size());
  std::iota(turns.begin(), turns.end(), 0);
  if (levels.size() == 3) turns.push_back(1);
  for (int dealt = 0, turn = 0; dealt < size; ++turn) {
    int& level = levels[turns[turn % turns.size()]];
    if (level == population.most_width) continue;
    ++level;
    ++dealt;
  }
  return WordPoset::of_levels(levels);
}

double twin_permutations(const WordPoset& poset) {
  double product = 1;
  for (int e = 0; e < poset.size; ++e) product *= word_size(poset.twins(e) >> e);
  return product;
}

// The graph has a vertex for each set of twins. Its colour has their number, and the number below
// them, which tells the direction of every edge.
double symmetries_beyond_twins(const WordPoset& poset) {
  WordSet kept = 0;
  std::array<int, max_sampled_size> vertex{};
  std::array<int, max_sampled_size> colours{};
  int vertices = 0;
  for (WordSet left = poset.elements(); left != 0; ++vertices) {
    const int e = std::countr_zero(left);
    const WordSet twins = poset.twins(e);
    left ^= twins;
    kept |= only(e);
    vertex[e] = vertices;
    colours[vertices] = word_size(twins) * max_sampled_size + word_size(poset.below[e]);
  }
  thread_local Nauty graph;
  graph.reset(vertices);
  for (const int e : members(kept)) {
    graph.set_colour(vertex[e], colours[vertex[e]]);
    for (const int lower : members(poset.below[e] & kept)) graph.add_edge(vertex[lower], vertex[e]);
  }
  graph.find_automorphisms();
  const std::span<const int> indices = graph.group_indices();
  return std::accumulate(indices.begin(), indices.end(), 1.0, std::multiplies());
}

// A start has no symmetry beyond twins.
MarkovChain::MarkovChain(const Population& population, std::uint64_t seed, int number)
    : population_(population),
      random_(random_stream(seed, population.size, number)),
      poset_(starting_poset(population, number % start_count)) {}

void MarkovChain::sweep() {
  if (poset_.size < 2) return;
  const WordPoset before = poset_;
  const int moves = std::max(poset_.size * poset_.size, tuning::least_moves_in_sweep);
  for (int made = 0; made < moves; made += 2) {
    const std::uint64_t choices = random_();
    move(choices);
    move(choices >> 32);
  }
  if (!population_.labelled) {
    if (const double symmetries = symmetries_beyond_twins(poset_);
        accepts(symmetries, symmetries_)) {
      symmetries_ = symmetries;
    } else {
      poset_ = before;
    }
  }
  if (random_below(2) == 0) std::swap(poset_.below, poset_.above);
}

WordPoset MarkovChain::shuffled_poset() {
  std::array<int, max_sampled_size> label{};
  std::iota(label.begin(), label.end(), 0);
  for (int e = 1; e < poset_.size; ++e) std::swap(label[e], label[random_below(e + 1)]);
  WordPoset result = {poset_.size};
  for (int e = 0; e < poset_.size; ++e) {
    for (const int lower : members(poset_.below[e])) result.toggle(label[lower], label[e]);
  }
  return result;
}

// Each pair's move is reversible by itself, so the pairs need not be exactly equally likely.
inline void MarkovChain::move(std::uint32_t choice) {
  const int a = (choice & 0xffff) * poset_.size >> 16;
  const int b = (choice >> 16) * poset_.size >> 16;
  if (a == b) return reseat(a);
  if (poset_.can_toggle(a, b)) toggle_pair(a, b);
}

void MarkovChain::toggle_pair(int a, int b) {
  const int choices_before = twin_choices(a, b);
  poset_.toggle(a, b);
  if (!accepts(twin_choices(a, b), choices_before) ||
      (poset_.less(a, b) ? is_too_high(a, b) : is_too_wide(a, b))) {
    poset_.toggle(a, b);
  }
}

// Takes an element from its seat to a random one at a random depth. By single relations it would
// have to shed some n/2 of them to change its layer, which takes about 2^(n/2) sweeps.
void MarkovChain::reseat(int e) {
  const WordSet old_lower = poset_.below[e];
  const WordSet old_upper = poset_.above[e];
  const Seats seats(poset_, poset_.elements() ^ only(e));
  const int from = seats.depth_below(old_upper);
  if (poset_.up_closure(old_upper & seats.over(from)) != old_upper ||
      poset_.down_closure(old_lower & seats.under(from)) != old_lower) {
    return;
  }
  const int to = random_below(seats.depth_count());
  const WordSet covers = random_();
  const WordSet upper_covers = covers & seats.over(to);
  const WordSet lower_covers = covers & seats.under(to);
  if (to > 0 && upper_covers == 0) return;
  for (const int lower : members(lower_covers)) {
    if ((upper_covers & ~poset_.above[lower]) != 0) return;
  }
  if (!accepts(std::ldexp(1, seats.choices(to) - seats.choices(from)), 1)) return;

  const auto weight = [&] { return population_.labelled ? 1 : twin_permutations(poset_); };
  const double weight_before = weight();
  poset_.place(e, 0, 0);  // or the closures could pass through e
  poset_.place(e, poset_.down_closure(lower_covers), poset_.up_closure(upper_covers));
  if (!accepts(weight(), weight_before) || is_too_high(e, e) || is_too_wide(e, e)) {
    poset_.place(e, old_lower, old_upper);
  }
}

// Nothing lies between the two, as their relation is new.
bool MarkovChain::is_too_high(int lower, int upper) const {
  if (population_.most_height >= poset_.size) return false;
  const int others =
      poset_.height_among(poset_.below[lower]) + poset_.height_among(poset_.above[upper]);
  return others + (lower == upper ? 1 : 2) > population_.most_height;
}

bool MarkovChain::is_too_wide(int a, int b) const {
  if (population_.most_width >= poset_.size) return false;
  const int others = poset_.width_among(poset_.unrelated(a) & poset_.unrelated(b));
  return others + (a == b ? 1 : 2) > population_.most_width;
}

// The factor of twin_permutations that a and b bring. Toggling them changes no other.
int MarkovChain::twin_choices(int a, int b) const {
  if (population_.labelled) return 1;
  return word_size(poset_.twins(a) & ~only(b)) * word_size(poset_.twins(b));
}

// The standard's distributions would differ from one library to the next.
int MarkovChain::random_below(int bound) { return static_cast<int>(random_() % bound); }

bool MarkovChain::accepts(double proposed, double present) {
  return proposed >= present || static_cast<double>(random_() >> 11) * 0x1p-53 * present < proposed;
}

}  // namespace pg
