// Conditions and selections, against a plain filter over all posets.
#include "census/run/selection.hpp"
#include "engine/poset/properties.hpp"

#include <gmock/gmock.h>

#include <map>

#include "enumerate/visit.hpp"
#include "formats/digraph6.hpp"
#include "tests/support/plain_solver.hpp"

namespace pg {
namespace {

constexpr std::size_t no_limit = ~std::size_t{0};

Conditions with_set(const NimberSet& set) {
  return {.game = GameConditions().require_option_set(set)};
}
Conditions conditions_of(const std::vector<std::string>& texts) {
  return parse_conditions("filter", texts);
}

TEST(Selection, FindsTheFirstPosetsWithASet) {
  for (const int size : {0, 1, 2, 7}) {
    std::map<Mask, std::vector<SmallPoset>> by_set;
    for (const SmallPoset& poset : all_posets(size)) by_set[play(poset).options].push_back(poset);
    for (auto& [set, posets] : by_set) {
      const Selection selection = {.size = size, .conditions = with_set(NimberSet::from_bits(set))};
      EXPECT_EQ(count_posets(selection), posets.size());
      posets.resize(std::min<std::size_t>(posets.size(), 20));
      EXPECT_EQ(first_posets(selection, 20), posets);
    }
    for (const NimberSet& absent : {NimberSet{2}, NimberSet{16}, NimberSet{0, 64}}) {
      EXPECT_TRUE(first_posets({.size = size, .conditions = with_set(absent)}, 20).empty());
    }
  }
}

TEST(Selection, EitherMethodFiltersTheLeastLabellingsInOrder) {
  std::vector<SmallPoset> expected = all_posets(7);
  std::erase_if(expected, [](const SmallPoset& poset) {
    return solve_plainly(to_poset(poset)).grundy() != 3 || !is_connected(poset) ||
           height_of(poset) != 3;
  });
  ASSERT_FALSE(expected.empty());
  std::string expected_lines;
  for (const SmallPoset& poset : expected) expected_lines += to_digraph6(poset) + '\n';
  for (const Method method : {Method::fast, Method::nauty}) {
    Selection selection = {7, method};
    EXPECT_EQ(first_posets(selection, no_limit), all_posets(7));
    EXPECT_EQ(count_posets(selection), 2045);
    selection.conditions = conditions_of({"grundy=3", "connected=true", "height=3"});
    std::string lines;
    write_posets(selection, [&](const std::string& more) { lines += more; }, {3});
    EXPECT_EQ(lines, expected_lines);
  }
}

TEST(Selection, BoundsThatTheConditionsImplyLoseNoPoset) {
  for (const std::string text : {"weakly-canonical=true grundy<=3", "height=3 option-set={0 1 3}",
                                 "option-set={0 1}", "option-set={1}", "option-set={2}"}) {
    const Conditions conditions = conditions_of({text});
    for (const Play convention : {Play::normal, Play::misere}) {
      std::vector<SmallPoset> expected = all_posets(6);
      std::erase_if(expected, [&](const SmallPoset& poset) {
        const NimberSet options = NimberSet::from_bits(play(poset, convention).options);
        return !conditions.posets.contains(poset, convention) ||
               !conditions.game.are_met_by(options, convention);
      });
      EXPECT_EQ(first_posets({.size = 6, .conditions = conditions, .play = convention}, no_limit),
                expected)
          << text;
    }
  }
}

TEST(Selection, GeneratesOnlyTheHeightsThatASetAllows) {
  std::atomic<double> generated = 0;
  const RunControl control = {1, nullptr, [&](const Progress& now) { generated = now.done; }};
  count_posets({.size = 8, .conditions = with_set({0, 2})}, control);
  EXPECT_EQ(generated, 557);  // A048194
}

TEST(Selection, CanBeStopped) {
  std::atomic<bool> stop = false;
  const RunControl control = {2, &stop, [&](const Progress& /*progress*/) { stop = true; }};
  EXPECT_THROW(count_posets({16}, control), Stopped);
}

TEST(Conditions, AreRefusedWithoutNamingAFlag) {
  EXPECT_THAT([] { conditions_of({"height=tall"}); },
              ::testing::ThrowsMessage<InputError>(::testing::StartsWith("filter height: 'tall'")));
}

}  // namespace
}  // namespace pg
