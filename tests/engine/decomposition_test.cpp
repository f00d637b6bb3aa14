#include "engine/poset/decomposition.hpp"

#include <gtest/gtest.h>

#include <set>

#include "tests/support/every_poset.hpp"
#include "tests/support/nested_poset.hpp"

namespace pg {
namespace {

std::vector<Mask> modules_by_brute_force(const Poset& poset) {
  std::vector<Mask> modules;
  const Mask all = first_elements(static_cast<int>(poset.size()));
  for (Mask set = 1; set <= all; ++set) {
    bool uniform = true;
    for (const int outside : members(all & ~set)) {
      for (const ElementSet* side : {&poset.above(outside), &poset.below(outside)}) {
        const Mask related = side->words()[0] & set;
        uniform = uniform && (related == 0 || related == set);
      }
    }
    if (uniform) modules.push_back(set);
  }
  return modules;
}

std::multiset<Mask> strong_modules_by_brute_force(const Poset& poset) {
  const std::vector<Mask> modules = modules_by_brute_force(poset);
  std::multiset<Mask> strong;
  for (const Mask a : modules) {
    const auto overlaps = [&](Mask b) { return (a & b) != 0 && (a & b) != a && (a & b) != b; };
    if (std::none_of(modules.begin(), modules.end(), overlaps)) strong.insert(a);
  }
  return strong;
}

void expect_right_tree(const Poset& poset) {
  SCOPED_TRACE(testing::covers_text(poset));
  const Decomposition tree = decompose(poset);
  std::multiset<Mask> found;
  for (const Factor& factor : tree.factors) {
    Mask set = 0;
    for (const Element e : tree.elements_of(factor)) set |= bit(static_cast<int>(e));
    found.insert(set);

    std::uint32_t next = factor.first;
    for (const std::uint32_t child : factor.children) {
      EXPECT_EQ(tree.factors[child].first, next);
      next += tree.factors[child].size;
    }
    EXPECT_EQ(next - factor.first, factor.kind == FactorKind::element ? 0 : factor.size);

    const Poset outer = quotient(poset, tree, factor);
    switch (factor.kind) {
      case FactorKind::element:
        EXPECT_EQ(factor.size, 1);
        break;
      case FactorKind::series:
        EXPECT_EQ(outer, chain(outer.size()));
        break;
      case FactorKind::parallel:
        EXPECT_EQ(outer, antichain(outer.size()));
        break;
      case FactorKind::prime:
        EXPECT_GE(outer.size(), 4);
        EXPECT_EQ(modules_by_brute_force(outer).size(), outer.size() + 1);
    }
  }
  EXPECT_EQ(found, strong_modules_by_brute_force(poset));
}

TEST(Decomposition, SlowHasTheStrongModulesOfEveryPosetUpToSeven) {
  std::mt19937 random(1);
  for (const SmallPoset& poset : testing::every_poset_up_to(7)) {
    expect_right_tree(testing::relabelled(random, to_poset(poset)));
  }
}

TEST(Decomposition, HasTheStrongModulesOfNestedSums) {
  std::mt19937 random(2);
  for (int trial = 0; trial < 200; ++trial) {
    expect_right_tree(testing::random_nested_poset(random, 8 + trial % 6));
  }
}

TEST(Decomposition, DoesNotDependOnTheLabelsOfALargePoset) {
  std::mt19937 random(3);
  const auto shape = [](const Poset& poset) {
    std::multiset<std::tuple<FactorKind, std::size_t, std::size_t>> nodes;
    for (const Factor& factor : decompose(poset).factors) {
      nodes.emplace(factor.kind, factor.size, factor.children.size());
    }
    return nodes;
  };
  for (const Poset& poset : {testing::random_nested_poset(random, 700),
                             testing::deep_series_parallel_poset(random, 700)}) {
    EXPECT_EQ(shape(poset), shape(testing::relabelled(random, poset)));
  }
}

}  // namespace
}  // namespace pg
