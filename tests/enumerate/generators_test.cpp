// The two generators against the definition, the known counts and each other.
#include <gtest/gtest.h>

#include <atomic>
#include <set>

#include "enumerate/grandchildren.hpp"
#include "enumerate/labellings.hpp"
#include "enumerate/visit.hpp"
#include "tests/support/program.hpp"
#include "tests/support/small_posets.hpp"

namespace pg {
namespace {

std::size_t published_posets(int size) {
  std::istringstream terms(testing::data_rows("oeis_counts.csv").at(0).at(2));
  std::size_t term = 0;
  for (int i = 0; i <= size; ++i) terms >> term;
  return term;
}

std::vector<SmallPoset> grandchildren_by_descent(OrderlyTree& tree) {
  std::vector<SmallPoset> posets;
  visit_descendants(tree, tree.poset().size + 2,
                    [&](const SmallPoset& poset) { posets.push_back(poset); });
  return posets;
}

std::vector<SmallPoset> grandchildren_by_masks(const OrderlyTree& tree) {
  std::vector<SmallPoset> posets;
  Grandchildren block;
  std::uint64_t count = 0;
  for (block.load(tree); block.next_block(); count += block.count()) {
    for (const Form form : forms) {
      block.for_each(
          form, [&](int a, int b) { posets.push_back(block.poset(block.grandchild(form, a, b))); });
    }
  }
  EXPECT_EQ(count, posets.size());
  std::sort(posets.begin(), posets.end(), precedes);
  return posets;
}

TEST(OrderlyTree, ListsEachLeastLabellingOnceAndInOrder) {
  for (int size = 0; size <= 6; ++size) {
    const std::vector<SmallPoset> posets = all_posets(size);
    EXPECT_EQ(posets.size(), published_posets(size));
    for (std::size_t i = 0; i < posets.size(); ++i) {
      ASSERT_EQ(posets[i], testing::least_labelling(posets[i]));
      ASSERT_TRUE(i == 0 || precedes(posets[i - 1], posets[i]));
    }
  }
}

TEST(OrderlyTree, VisitsTheKnownNumberInParallel) {
  for (int size = 0; size <= 9; ++size) {
    std::atomic<std::size_t> count = 0;
    for_each_poset_in_parallel(size, [&](const SmallPoset& /*poset*/) { ++count; });
    EXPECT_EQ(count, published_posets(size));
  }
  EXPECT_THROW(all_posets(17), InputError);
  EXPECT_THROW(all_posets(-1), InputError);
}

TEST(OrderlyTree, HasNautysChildrenAndGroupOrdersAtEverySize) {
  std::mt19937 random(1);
  NautyGenerator nauty;
  OrderlyTree tree;
  for (int trial = 0; trial < 300; ++trial) {
    go_to(tree, testing::random_node(random, 1 + trial % 15, 1 + trial % 4));
    std::vector<Mask> rows;
    for (const auto& child : tree.children()) {
      rows.push_back(tree.rows()[child.row]);
      ASSERT_EQ(twin_group_order(tree.twins_of(child)) * (child.automorphism_count + 1),
                nauty.group_order(tree.poset().with(rows.back())))
          << trial;
    }
    ASSERT_EQ(rows, nauty.least_rows(tree.poset())) << trial;
  }
}

TEST(Grandchildren, AreTheChildrensChildren) {
  OrderlyTree tree;
  for (int size = 0; size <= 7; ++size) {
    walk_to_size(tree, size, [&] {
      if (HasFailure()) return;
      EXPECT_EQ(grandchildren_by_masks(tree), grandchildren_by_descent(tree));
    });
  }
}

TEST(Grandchildren, AreTheChildrensChildrenAtLargeSizesSlow) {
  std::mt19937 random(2);
  OrderlyTree tree;
  for (int trial = 0; trial < 600; ++trial) {
    go_to(tree, testing::random_node(random, 8 + trial % 7, 1 + trial % 5));
    if (tree.ideals().size() > 1000) continue;
    ASSERT_EQ(grandchildren_by_masks(tree), grandchildren_by_descent(tree)) << trial;
  }
}

TEST(Labellings, FollowFromNautysGroupOrders) {
  std::mt19937 random(3);
  NautyGenerator nauty;
  OrderlyTree tree;
  Grandchildren block;
  for (int trial = 0; trial < 260; ++trial) {
    const int size = 2 + trial % 13;
    go_to(tree, testing::random_node(random, size - 2, 1 + trial % 5));
    if (tree.ideals().size() > 60) continue;
    const std::uint64_t factorial = nauty.group_order({static_cast<std::uint16_t>(size)});
    Labellings labellings(size);
    for (block.load(tree); block.next_block();) {
      std::vector<std::uint64_t> listed(block.count());
      labellings.list(block, listed.data());
      auto next = listed.begin();
      for (const Form form : forms) {
        block.for_each(form, [&](int a, int b) {
          const SmallPoset poset = block.poset(block.grandchild(form, a, b));
          ASSERT_EQ(*next++, factorial / nauty.group_order(poset)) << trial;
        });
      }
    }
  }
}

TEST(NautyGenerator, CanonicalAugmentationAloneGivesTheSameClasses) {
  NautyGenerator nauty;
  for (int size = 0; size <= 8; ++size) {
    std::multiset<SmallPoset> augmented;
    nauty.for_each_descendant({}, size, [&](const SmallPoset& poset) {
      augmented.insert(NautyGenerator().canonical_form(poset));
    });
    std::multiset<SmallPoset> orderly;
    for (const SmallPoset& poset : all_posets(size)) orderly.insert(nauty.canonical_form(poset));
    EXPECT_EQ(augmented, orderly);
    EXPECT_EQ(std::set(orderly.begin(), orderly.end()).size(), published_posets(size));
  }
}

TEST(NautyGenerator, GroupOrdersAreExact) {
  EXPECT_EQ(NautyGenerator().group_order({16}), 20'922'789'888'000U);
}

}  // namespace
}  // namespace pg
