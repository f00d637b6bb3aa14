#include "engine/search/winner/winner_search.hpp"

#include <gtest/gtest.h>

#include <atomic>
#include <bit>
#include <random>
#include <set>
#include <vector>

#include "engine/poset/games.hpp"
#include "engine/search/canonical_form.hpp"
#include "engine/search/choice/outcome_search.hpp"
#include "engine/search/choice/search.hpp"
#include "engine/search/position_table.hpp"
#include "engine/search/winner/atom_sorter.hpp"
#include "engine/search/winner/atom_swaps.hpp"
#include "engine/search/winner/hint_filter.hpp"
#include "tests/support/every_poset.hpp"
#include "tests/support/nested_poset.hpp"
#include "tests/support/plain_solver.hpp"

namespace pg {
namespace {

std::vector<Element> searched_winners(const PrimeGame& game, const RunControl& control = {1},
                                      std::uint64_t memory = 0) {
  Budget budget(memory, control);
  return control.run([&] { return search_outcome(game, Strategy::symmetry, budget); });
}

void expect_plain_winners(const Poset& poset, int threads = 1) {
  for (const Play play : {Play::normal, Play::misere}) {
    const PrimeGame game(poset, play);
    ASSERT_EQ(searched_winners(game, {threads}), solve_plainly(game.order, play).winning_moves())
        << name_of(play) << ", " << testing::covers_text(poset);
  }
}

void expect_winners_of_full_search(const PrimeGame& game, int threads = 1) {
  const RunControl control{1};
  Budget budget(0, control);
  const SearchResult full =
      control.run([&] { return search_prime(game, Strategy::automatic, budget); });
  std::vector<Element> winners;
  for (Element e = 0; e < game.size(); ++e) {
    if (game.guard[e] == 0 && full.move_values[e] == 0) winners.push_back(e);
  }
  ASSERT_EQ(searched_winners(game, {threads}), winners) << testing::covers_text(game.order);
}

NimberSet random_option_set(std::mt19937& random) {
  return NimberSet::from_bits(1 + random() % 15);
}

TEST(WinnerSearch, GivesUpAtTheEndOfItsPatience) {
  const RunControl control{2};
  Budget budget(0, control);
  const PrimeGame game(games::chomp(12, 13).order, Play::normal);
  EXPECT_FALSE(control.run([&] { return search_winner(game, 0, budget); }));
}

TEST(WinnerSearch, SlowAgreesWithThePlainSolverOnAllPosetsUpToSix) {
  for (const SmallPoset& small : testing::every_poset_up_to(6)) {
    expect_plain_winners(to_poset(small));
  }
}

TEST(WinnerSearch, AgreesWithThePlainSolverOnRandomPosets) {
  std::mt19937 random(1);
  for (int trial = 0; trial < 40; ++trial) {
    const int threads = 1 + trial % 3;
    expect_plain_winners(testing::random_poset(random, 14, 0.15 + 0.05 * (trial % 5)), threads);
    expect_plain_winners(testing::random_nested_poset(random, 6 + trial % 8), threads);
  }
  for (const std::size_t size : {70, 140}) {
    expect_plain_winners(testing::random_poset(random, size, 0.7), 2);
  }
}

TEST(WinnerSearch, AgreesWithThePlainSolverOnSymmetricPosets) {
  for (const Poset& poset :
       {games::crown(6).order, games::fence(13).order, games::subsets(4, 4).order,
        games::subsets(5, 2).order, games::chomp(5, 5).order, games::divisors(900).order,
        games::divisors(1260).order, lexicographic_product(antichain(3), games::fence(4).order),
        lexicographic_product(games::crown(3).order, antichain(2)),
        ordinal_sum(antichain(10), chain(3))}) {
    expect_plain_winners(poset);
  }
}

// Elements over random sets of atoms, with all their images when the first three atoms are permuted
// and so are the next three. A seventh atom stays fixed.
Poset random_symmetric_poset(std::mt19937& random) {
  constexpr Element atoms = 7;
  const auto shape = [](unsigned set) {
    return std::popcount(set & 7) + 4 * std::popcount(set & 7 << 3) + 16 * (set >> 6);
  };
  const std::set shapes{shape(random() % 128), shape(random() % 128), shape(63)};
  std::vector<unsigned> sets;
  for (unsigned set = 1; set < 1U << atoms; ++set) {
    if (std::has_single_bit(set) || shapes.contains(shape(set))) sets.push_back(set);
  }
  std::vector<Relation> relations;
  for (Element upper = 0; upper < sets.size(); ++upper) {
    for (Element lower = 0; lower < upper; ++lower) {
      if ((sets[lower] & ~sets[upper]) == 0) relations.push_back({lower, upper});
    }
  }
  return Poset::from_relations(sets.size(), relations);
}

TEST(WinnerSearch, SlowAgreesWithTheFullSearchOnRandomSymmetricPosets) {
  std::mt19937 random(5);
  for (int trial = 0; trial < 30; ++trial) {
    const Poset poset = random_symmetric_poset(random);
    for (const Play play : {Play::normal, Play::misere}) {
      expect_winners_of_full_search({poset, play}, 1 + trial % 3);
    }
    if (poset.size() > 16) continue;
    // Automorphisms keep the number of elements below.
    const std::vector choices{random_option_set(random), NimberSet::below(1), NimberSet::below(2)};
    std::vector<NimberSet> option_sets(poset.size());
    for (Element e = 0; e < poset.size(); ++e) {
      option_sets[e] = choices[(poset.below(e).size() + 1) % 3];
    }
    expect_winners_of_full_search({poset, option_sets}, 1 + trial % 3);
  }
}

TEST(WinnerSearch, SlowAgreesWithTheFullSearchOnSubsets) {
  for (const Play play : {Play::normal, Play::misere}) {
    expect_winners_of_full_search({games::subsets(5, 5).order, play}, 2);
    expect_winners_of_full_search({games::subsets(6, 3).order, play}, 4);
    expect_winners_of_full_search({games::subsets(7, 2).order, play}, 3);
  }
  expect_winners_of_full_search({games::subsets(12, 2).order, Play::normal});
}

// Gale and Neyman's conjecture, which holds up to six atoms: taking the top element wins.
TEST(WinnerSearch, SlowTheWholeSetOfSixIsTheWinningMove) {
  const PrimeGame game(games::subsets(6, 6).order, Play::normal);
  EXPECT_EQ(searched_winners(game, {2}), std::vector<Element>{62});
}

TEST(WinnerSearch, AgreesWithTheFullSearchWhereMovesAreBarred) {
  std::mt19937 random(2);
  for (int trial = 0; trial < 100; ++trial) {
    const Poset quotient = testing::random_poset(random, 4 + trial % 5, 0.35);
    std::vector<NimberSet> option_sets(quotient.size());
    for (NimberSet& set : option_sets) set = random_option_set(random);
    expect_winners_of_full_search({quotient, option_sets}, 1 + trial % 2);
  }
}

// Chains of one length with other barred moves must not pass for each other's images.
TEST(WinnerSearch, AgreesWithTheFullSearchWhereBarredMovesKeepOrBreakASymmetry) {
  std::mt19937 random(3);
  const Poset quotient = games::subsets(3, 2).order;
  for (int trial = 0; trial < 40; ++trial) {
    std::vector<NimberSet> option_sets(3, random_option_set(random));
    option_sets.resize(6, random_option_set(random));
    if (trial % 2 == 1) option_sets[random() % 6].insert(0);
    expect_winners_of_full_search({quotient, option_sets});
  }
}

TEST(WinnerSearch, LargeHeapsFollowTheRuleOfNim) {
  const std::vector<std::uint64_t> heaps{70, 45, 90};
  const PrimeGame game(games::nim(heaps).order, Play::normal);
  const std::vector<Element> winners = searched_winners(game, {2});
  ASSERT_EQ(winners.size(), 1U);
  EXPECT_EQ(game.level[winners[0]], 70U ^ 90U);
}

TEST(WinnerSearch, SlowGoesAsDeepAsThePosetIsLarge) {
  EXPECT_EQ(searched_winners({antichain(4000), Play::misere}).size(), 4000U);
}

TEST(WinnerSearch, KeepsToItsBudget) {
  const PrimeGame game(games::subsets(7, 3).order, Play::normal);
  EXPECT_THROW(searched_winners(game, {2}, 200'000), OverBudget);
}

TEST(WinnerSearch, WhatFitsOnOneThreadFitsOnMany) {
  const PrimeGame game(games::fence(22).order, Play::misere);
  const std::vector<Element> winners = searched_winners(game);
  const auto fits = [&](std::uint64_t memory) {
    try {
      return searched_winners(game, {1}, memory) == winners;
    } catch (const OverBudget&) {
      return false;
    }
  };
  std::uint64_t memory = 10'000;
  ASSERT_FALSE(fits(memory));
  while (memory < 10'000'000 && !fits(memory)) memory += memory / 8;
  EXPECT_EQ(searched_winners(game, {16}, memory), winners);
}

TEST(WinnerSearch, CountsPositionsAndStopsOnRequest) {
  std::atomic<bool> stop = false;
  const RunControl control{2, &stop, [&](const Progress& progress) {
                             if (progress.done > 1000) stop = true;
                           }};
  EXPECT_THROW(searched_winners({games::subsets(7, 7).order, Play::normal}, control), Stopped);
}

TEST(HintFilter, SuggestsWhatWasAddedLatelyAndLittleElse) {
  const RunControl control;
  Budget budget(0, control);
  HintFilter filter(budget);
  for (std::uint64_t i = 0; i < 3000; ++i) filter.add(scrambled(i));
  int others = 0;
  for (std::uint64_t i = 2000; i < 3000; ++i) {
    EXPECT_TRUE(filter.suggests(scrambled(i)));
    others += filter.suggests(scrambled(~i)) ? 1 : 0;
  }
  EXPECT_LT(others, 20);
}

TEST(AtomSwaps, FindsTheAtomsThatCanBeExchanged) {
  const auto class_sizes = [](const Poset& poset) {
    std::multiset<std::size_t> sizes;
    for (const AtomClass& found : exchangeable_atoms({poset, Play::normal})) {
      sizes.insert(found.atoms.size());
    }
    return sizes;
  };
  using Sizes = std::multiset<std::size_t>;
  EXPECT_EQ(class_sizes(games::subsets(7, 3).order), Sizes({7}));
  EXPECT_EQ(class_sizes(games::divisors(8 * 9 * 25 * 7 * 11 * 13).order), Sizes({2, 3}));
  EXPECT_EQ(class_sizes(games::crown(5).order), Sizes());
}

// Positions of one to four words, with atoms in one row of lanes and in two.
TEST(AtomSorter, KeepsTheClassAndForgetsTheLabels) {
  std::mt19937 random(4);
  const RunControl control;
  for (const Poset& poset :
       {games::subsets(7, 3).order, games::subsets(7, 7).order, games::subsets(10, 2).order,
        games::subsets(10, 3).order, games::subsets(8, 8).order, games::divisors(44100).order}) {
    const PrimeGame game(poset, Play::normal);
    Budget budget(0, control);
    const AtomSorter sorter(game, budget);
    ASSERT_TRUE(sorter.useful());
    const AtomClass atoms = exchangeable_atoms(game).front();
    const ElementSet whole = game.order.elements();
    AtomSorter::Memo memo;
    CanonicalForm forms(game, budget);
    int agreed = 0;
    for (int trial = 0; trial < 20; ++trial) {
      ElementSet position = whole;
      for (int i = 0; i < 10; ++i) {
        position = game.order.after(position, 10 + random() % (game.size() - 10));
      }
      ElementSet image = position;
      for (std::size_t i = 1; i < atoms.atoms.size(); ++i) {
        image.gather(ElementSet(image), atoms.swap(random() % i, i));
      }
      const ElementSet gone = whole - position;
      const ElementSet nothing(game.size());
      EXPECT_EQ(sorter.invariant(whole.words().data(), gone.words().data(), memo),
                sorter.invariant(image.words().data(), nothing.words().data(), memo));
      std::vector<ElementSet::Word> before;
      std::vector<ElementSet::Word> after;
      forms.write_key(position.words(), before);
      sorter.sort(whole.words().data(), position.words().data(), memo);
      sorter.sort(ElementSet(image).words().data(), image.words().data(), memo);
      forms.write_key(position.words(), after);
      EXPECT_EQ(after, before);
      agreed += position == image ? 1 : 0;
    }
    EXPECT_GE(agreed, 19) << game.size();
  }
}

}  // namespace
}  // namespace pg
