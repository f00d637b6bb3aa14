// The search for witnesses, Theorem 5's family and the rules on option sets, against the census.
#include "theory/find/witnesses.hpp"

#include <gtest/gtest.h>

#include <map>

#include "engine/base/errors.hpp"
#include "engine/poset/constructions.hpp"
#include "engine/solve/option_set_rules.hpp"
#include "formats/option_set.hpp"
#include "tests/support/plain_solver.hpp"
#include "tests/support/program.hpp"
#include "theory/find/family.hpp"

namespace pg {
namespace {

// For each option set, the number of posets of each size.
std::map<NimberSet, std::map<std::size_t, std::size_t>> reference_counts() {
  std::map<NimberSet, std::map<std::size_t, std::size_t>> counts;
  for (const auto& row : testing::data_rows("census_to_10.csv")) {
    counts[parse_option_set("census", row[1])][std::stoul(row[0])] = std::stoul(row[2]);
  }
  return counts;
}

std::vector<SmallPoset> witnesses_of(const WitnessQuery& query) {
  std::vector<SmallPoset> all;
  const std::size_t count = find_witnesses(query, [&](std::span<const SmallPoset> posets) {
    all.insert(all.end(), posets.begin(), posets.end());
  });
  EXPECT_EQ(count, all.size());
  return all;
}

std::string why_not_found(const WitnessQuery& query) {
  try {
    witnesses_of(query);
  } catch (const CheckError& error) {
    return error.what();
  }
  return "found";
}

TEST(Witnesses, AreAllThePosetsOfTheLeastSize) {
  for (const auto& [set, counts] : reference_counts()) {
    const auto [size, count] = *counts.begin();
    if (size > 8) continue;
    const std::vector<SmallPoset> found = witnesses_of({set, 11, std::nullopt});
    EXPECT_EQ(found.size(), count) << to_string(set);
    for (const SmallPoset& poset : found) {
      EXPECT_EQ(poset.size, size);
      EXPECT_EQ(solve_plainly(to_poset(poset)).option_set(), set);
    }
  }
}

TEST(Witnesses, ALimitTakesTheFirstOfOneSequence) {
  const NimberSet set{0, 1, 3};
  const std::vector<SmallPoset> all = witnesses_of({set, 7, 100'000});
  std::map<std::size_t, std::size_t> counts;
  for (const SmallPoset& poset : all) ++counts[poset.size];
  auto expected = reference_counts().at(set);
  expected.erase(expected.upper_bound(7), expected.end());
  EXPECT_EQ(counts, expected);

  for (const std::size_t limit : {1, 3, 4, 20}) {
    // A search that did not stop early would not end.
    EXPECT_EQ(witnesses_of({set, 16, limit}), std::vector(all.begin(), all.begin() + limit));
  }
}

TEST(Witnesses, TheEmptySetHasOnlyTheEmptyPoset) {
  EXPECT_EQ(witnesses_of({{}, 16, 5}), std::vector<SmallPoset>(1));
}

TEST(Witnesses, ImpossibleIsToldFromNotFound) {
  EXPECT_TRUE(why_not_found({{2}, 16, 1}).starts_with("{2} is impossible"));
  EXPECT_TRUE(why_not_found({{40}, 16, 1}).starts_with("{40} is impossible"));
  EXPECT_TRUE(why_not_found({{0, 4}, 8, 1}).starts_with("{0 4} was not found up to 8 elements"));
  EXPECT_EQ(why_not_found({{0, 4}, 9, 1}), "found");
  EXPECT_TRUE(why_not_found({{0, 16}, 16, 1})
                  .starts_with("{0 16} was not found up to 16 elements: it needs at least 17; "));
}

TEST(OptionSetRules, ExcludeNothingInTheCensus) {
  for (const auto& [set, counts] : reference_counts()) {
    EXPECT_FALSE(why_impossible(set)) << to_string(set);
    EXPECT_LE(least_possible_size(set), counts.begin()->first) << to_string(set);
  }
}

TEST(OptionSetRules, EverySetWithOneGapOccurs) {
  for (Nimber gap = 0; gap < 6; ++gap) {
    Poset poset = chain(gap);
    NimberSet expected = NimberSet::from_bits(first_elements(gap));
    for (Nimber largest = gap + 1; largest < 10; ++largest) {
      poset = ordinal_sum(poset, antichain(2));
      expected.insert(largest);
      EXPECT_EQ(solve_plainly(poset).option_set(), expected);
    }
  }
}

TEST(Family, GrowsByTwoAndKeepsTheOptionSet) {
  for (const NimberSet& set : {NimberSet{0}, NimberSet{1}, NimberSet{1, 2}, NimberSet{0, 2, 5}}) {
    const SmallPoset seed = witnesses_of({set, 8, 1}).front();
    EXPECT_EQ(family_member(seed, 0, set).order, to_poset(seed));
    for (std::size_t index = 1; index < 4; ++index) {
      const FamilyMember member = family_member(seed, index, set);
      EXPECT_TRUE(member.solved_plainly);
      EXPECT_EQ(member.order.size(), seed.size + 2 * index);
      EXPECT_EQ(solve_plainly(member.order).option_set(), set);
    }
    EXPECT_FALSE(family_member(seed, 100, set).solved_plainly);
  }
}

TEST(Family, EitherSolverRejectsAWrongOptionSet) {
  const SmallPoset point = SmallPoset().with(0);
  EXPECT_THROW(family_member(point, 1, {0, 2}), CheckError);
  EXPECT_THROW(family_member(point, 100, {0, 2}), CheckError);
}

}  // namespace
}  // namespace pg
