// The ground on which `verify` stands: its plain solver, its sums and its list of factorisations.
#include "theory/verify/factorisations.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>
#include <random>
#include <utility>

#include "engine/poset/constructions.hpp"
#include "tests/support/plain_solver.hpp"

namespace pg::verify {
namespace {

void expect_plain_values(const WidePoset& poset) {
  const Values values = play(poset);
  const Solution expected = solve_plainly(to_poset(poset));
  EXPECT_EQ(std::vector<Nimber>(values.of_move.begin(), values.of_move.begin() + poset.size),
            expected.move_values);
  EXPECT_EQ(NimberSet::from_bits(values.options), expected.option_set());
}

std::uint64_t automorphisms(const SmallPoset& poset) {
  std::vector<int> image(poset.size);
  std::iota(image.begin(), image.end(), 0);
  std::uint64_t count = 0;
  do {
    bool keeps_order = true;
    for (int e = 0; e < poset.size; ++e) {
      for (const int lower : members(poset.below[e])) {
        keeps_order &= has(poset.below[image[e]], image[lower]);
      }
    }
    count += keeps_order;
  } while (std::next_permutation(image.begin(), image.end()));
  return count;
}

// The partitions of `rest` into modules of the poset.
std::uint64_t partitions_into_modules(const SmallPoset& poset, Mask rest) {
  if (rest == 0) return 1;
  const int first = lowest(rest);
  std::uint64_t count = 0;
  for (Mask part = rest; part != 0; part = (part - 1) & rest) {
    Mask splitters = 0;
    for (const int e : members(part)) {
      splitters |= (poset.below[e] ^ poset.below[first]) | (poset.above(e) ^ poset.above(first));
    }
    if (has(part, first) && is_subset(splitters, part)) {
      count += partitions_into_modules(poset, rest & ~part);
    }
  }
  return count;
}

TEST(PlainGame, AgreesWithThePlainSolverOnEverySmallPoset) {
  const Catalogue catalogue(6);
  for (const Game& game : catalogue.of_sizes(0, 6))
    expect_plain_values(game.order.widened<max_game_size>());
}

TEST(PlainGame, AgreesWithThePlainSolverUpToItsLimit) {
  std::mt19937 random(30);
  std::bernoulli_distribution has_arc(0.25);
  for (int size = 7; size <= max_game_size; ++size) {
    WidePoset poset;
    for (; poset.size < size; ++poset.size) {
      for (int e = 0; e < poset.size; ++e) {
        if (has_arc(random)) poset.below[poset.size] |= bit(e) | poset.below[e];
      }
    }
    expect_plain_values(poset);
  }
}

TEST(PlainGame, FollowersReachBeyondTheOptions) {
  EXPECT_EQ(Game::antichain(0).values.followers, 0U);
  EXPECT_EQ(Game::antichain(2).values.options, 0b10U);
  EXPECT_EQ(Game::antichain(2).values.followers, 0b11U);
  EXPECT_EQ(Game::chain(3).values.followers, 0b111U);
}

TEST(Factorisations, SumsAreSubstitutions) {
  const Catalogue catalogue(6);
  int compared = 0;
  const auto compare = [&](const LexicographicSum& whole) {
    std::vector<Poset> factors(whole.factor_count());
    for (int q = 0; q < whole.factor_count(); ++q) factors[q] = to_poset(whole.factors[q]->order);
    EXPECT_EQ(to_poset(whole.sum()), substitute(to_poset(whole.quotient->order), factors));
    ++compared;
  };
  for (const Game& quotient : catalogue.of_sizes(1, 6)) {
    for_each_factorisation(catalogue, quotient, 6, compare);
    for_each_context(catalogue, quotient, quotient.size() / 2, 5, compare);
  }
  EXPECT_GT(compared, 1000);
}

// Both sides count the pairs of a labelled poset and a partition of it into modules.
TEST(Factorisations, AreAllPartitionsOfAllPosetsIntoModules) {
  constexpr int size = 6;
  constexpr std::uint64_t labellings = 720;
  const Catalogue catalogue(size);
  std::uint64_t decomposed = 0;
  for (const Game& game : catalogue.of_sizes(size, size)) {
    decomposed += labellings / automorphisms(game.order) *
                  partitions_into_modules(game.order, game.order.elements());
  }
  std::uint64_t composed = 0;
  for (const Game& quotient : catalogue.of_sizes(1, size)) {
    std::uint64_t with_labelled_quotient = 0;
    int previous_size = 0;
    for_each_factorisation(catalogue, quotient, size, [&](const LexicographicSum& whole) {
      EXPECT_GE(whole.size(), std::exchange(previous_size, whole.size()));
      if (whole.size() < size) return;
      std::uint64_t ways = labellings;
      for (int q = 0; q < quotient.size(); ++q) ways /= automorphisms(whole.factors[q]->order);
      with_labelled_quotient += ways;
    });
    composed += with_labelled_quotient / automorphisms(quotient.order);
  }
  EXPECT_EQ(composed, decomposed);
}

}  // namespace
}  // namespace pg::verify
