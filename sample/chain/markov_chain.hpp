// A Markov chain on the posets of one size, within bounds on their height and width.
// docs/sampling.md proves that its distribution is the one asked for.
#pragma once

#include <cstdint>
#include <random>

#include "sample/chain/word_poset.hpp"

namespace pg {

// What a chain draws from.
struct Population {
  int size = 0;
  // Every labelled poset is equally likely, and otherwise every isomorphism class.
  bool labelled = false;
  int most_height = max_sampled_size;
  int most_width = max_sampled_size;

  bool is_empty() const { return size > most_height * most_width; }
};

// Chains take these starts in turn. Without bounds they are the antichain, the total order, three
// levels with half the elements in the middle, and as many levels as each has elements.
inline constexpr int start_count = 4;
WordPoset starting_poset(const Population& population, int start);

// |Aut| is the product of these two: the permutations among twins, and those of the sets of twins.
double twin_permutations(const WordPoset& poset);
double symmetries_beyond_twins(const WordPoset& poset);

class MarkovChain {
 public:
  // Chains that differ in the size, the seed or the number have unrelated random numbers.
  MarkovChain(const Population& population, std::uint64_t seed, int number);

  // One step of the chain, which tries to change each pair about once.
  void sweep();

  // The labelling is not random: a narrow poset's hardly changes.
  const WordPoset& poset() const { return poset_; }
  // Under a random permutation.
  WordPoset shuffled_poset();

 private:
  void move(std::uint32_t choice);
  void toggle_pair(int a, int b);
  void reseat(int e);

  // Whether some chain, or antichain, through both breaks the bound. They may be the same element.
  bool is_too_high(int lower, int upper) const;
  bool is_too_wide(int a, int b) const;
  int twin_choices(int a, int b) const;
  int random_below(int bound);
  // Metropolis's rule: true with the chance proposed / present, or 1 if that is less.
  bool accepts(double proposed, double present);

  Population population_;
  std::mt19937_64 random_;
  WordPoset poset_;
  double symmetries_ = 1;  // beyond twins
};

}  // namespace pg
