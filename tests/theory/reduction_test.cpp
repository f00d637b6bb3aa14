// Each step of a reduction is replayed, and what it claims is solved from the definition.
#include "theory/reduce/reduction.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "formats/expression.hpp"
#include "tests/support/every_poset.hpp"
#include "tests/support/nested_poset.hpp"
#include "tests/support/plain_solver.hpp"
#include "theory/verify/factorisations.hpp"

namespace pg {
namespace {

NimberSet plain_options(const Poset& poset) { return solve_plainly(poset).option_set(); }

std::vector<Element> elements_named(const NamedPoset& poset,
                                    const std::vector<std::string>& names) {
  std::vector<Element> elements;
  for (const std::string& name : names) {
    EXPECT_EQ(std::ranges::count(poset.names, name), 1) << name;
    elements.push_back(std::ranges::find(poset.names, name) - poset.names.begin());
  }
  return elements;
}

// Checks the step's hypothesis, and returns the poset after it.
NamedPoset replayed(const NamedPoset& poset, const ReductionStep& step) {
  const std::vector<Element> factor = elements_named(poset, step.factor);
  const Poset replacement = parse_expression(step.expression).order;
  EXPECT_LT(factor.size(), poset.names.size());
  EXPECT_LT(replacement.size(), factor.size());
  for (const Poset& side : {poset.order.induced(factor), replacement}) {
    const NimberSet options = plain_options(side);
    EXPECT_EQ(options.mex(), step.grundy);
    EXPECT_EQ(options, step.option_set.value_or(options));
  }
  std::vector<Element> kept = {factor[0]};
  std::vector<std::string> names = step.replacement;
  for (Element e = 0; e < poset.names.size(); ++e) {
    if (std::ranges::count(factor, e) > 0) continue;
    kept.push_back(e);
    names.push_back(poset.names[e]);
    for (const Element member : factor) {
      EXPECT_EQ(poset.order.less(e, member), poset.order.less(e, factor[0]));
      EXPECT_EQ(poset.order.less(member, e), step.option_set && poset.order.less(factor[0], e));
    }
  }
  std::vector<Poset> parts(kept.size(), chain(1));
  parts[0] = replacement;
  return {substitute(poset.order.induced(kept), parts), names};
}

// Returns the number of steps.
std::size_t expect_sound_reduction(const Poset& start, Keep keep) {
  NamedPoset poset = numbered(start);
  const Reduction reduction = reduce(poset, keep);
  if (reduction.steps.empty()) {
    EXPECT_EQ(reduction.result.order, start);
    return 0;
  }
  SCOPED_TRACE(testing::covers_text(start));
  NimberSet options = plain_options(start);
  for (const ReductionStep& step : reduction.steps) {
    poset = replayed(poset, step);
    const NimberSet after = plain_options(poset.order);
    EXPECT_EQ(poset.order.size(), step.elements_left);
    EXPECT_EQ(after.mex(), options.mex());
    EXPECT_TRUE(step.option_set ? after == options : keep == Keep::value);
    options = after;
  }
  EXPECT_EQ(reduction.result.order.size(), poset.order.size());
  EXPECT_EQ(reduction.result.order,
            poset.order.induced(elements_named(poset, reduction.result.names)));
  EXPECT_EQ(reduction.option_set, options);
  EXPECT_TRUE(reduce(reduction.result, keep).steps.empty());
  return reduction.steps.size();
}

void expect_sound_on_all_posets(int up_to) {
  const verify::Catalogue catalogue(up_to);
  for (const Keep keep : {Keep::option_set, Keep::value}) {
    std::size_t steps = 0;
    for (const verify::Game& game : catalogue.of_sizes(0, up_to)) {
      steps += expect_sound_reduction(to_poset(game.order), keep);
    }
    EXPECT_GT(steps, 50U);
  }
}

TEST(Reduction, EachStepKeepsItsClaimOnAllSmallPosets) { expect_sound_on_all_posets(6); }
TEST(Reduction, SlowEachStepKeepsItsClaimUpToEightElements) { expect_sound_on_all_posets(8); }

TEST(Reduction, EachStepKeepsItsClaimOnSeededNestedSums) {
  std::mt19937 random(4);
  std::size_t steps = 0;
  for (int trial = 0; trial < 60; ++trial) {
    const Poset poset = trial % 4 == 0 ? testing::deep_series_parallel_poset(random, 14)
                                       : testing::random_nested_poset(random, 9 + trial % 8);
    steps += expect_sound_reduction(poset, Keep::option_set) +
             expect_sound_reduction(poset, Keep::value);
  }
  EXPECT_GT(steps, 100U);
}

std::size_t reduced_size(std::string_view expression, Keep keep) {
  return reduce(parse_expression(expression), keep).result.order.size();
}

TEST(Reduction, ReplacesALowerFactorOnlyByItsOptionSet) {
  EXPECT_EQ(reduced_size("antichain(2) : chain(1)", Keep::value), 3U);
  EXPECT_EQ(reduced_size("chain(1) : antichain(2)", Keep::value), 1U);
  EXPECT_EQ(reduced_size("chain(1) : antichain(2)", Keep::option_set), 3U);
}

TEST(Reduction, LeavesTheWholeButNotItsParts) {
  EXPECT_EQ(reduced_size("fence(9)", Keep::value), 9U);
  EXPECT_EQ(reduced_size("fence(4) * antichain(101)", Keep::option_set), 4U);
  EXPECT_EQ(reduced_size("antichain(1000)", Keep::option_set), 2U);
  EXPECT_LE(reduced_size("chain(200) + antichain(500) + chain(300)", Keep::option_set), 502U);
}

// Corollary 3: each deletion uncovers more factors of the value 0.
TEST(Reduction, DeletesATallPrimeOfZerosFromTheTopDown) {
  const Reduction reduction = reduce(parse_expression("chomp(2,60) * antichain(2)"), Keep::value);
  EXPECT_EQ(reduction.result.order, antichain(2));
  expect_sound_reduction(parse_expression("chomp(2,5) * antichain(2)").order, Keep::value);
}

TEST(Reduction, NewNamesAvoidTheUsers) {
  NamedPoset poset = parse_expression("antichain(3) : chain(1)");
  poset.names.back() = "r1.0";
  EXPECT_EQ(reduce(poset, Keep::option_set).result.names,
            (std::vector<std::string>{"rr1.0", "r1.0"}));
}

}  // namespace
}  // namespace pg
