#include <gtest/gtest.h>

#include <random>
#include <set>

#include "engine/poset/element_set.hpp"
#include "engine/poset/nimber_set.hpp"

namespace pg {
namespace {

std::set<Element> as_std_set(const ElementSet& set) {
  std::set<Element> result;
  for (const Element e : set) result.insert(e);
  return result;
}

TEST(ElementSet, AgreesWithTheStandardSetAcrossWordBoundaries) {
  std::mt19937 random(1);
  for (const Element universe : {1, 63, 64, 65, 128, 200}) {
    EXPECT_EQ(ElementSet::full(universe).size(), universe);
    for (int trial = 0; trial < 50; ++trial) {
      ElementSet range(universe);
      ElementSet scattered(universe);
      const Element begin = random() % universe;
      const Element end = begin + random() % (universe - begin + 1);
      range.insert_range(begin, end);
      std::set<Element> both;
      std::set<Element> either;
      std::set<Element> only_range;
      for (Element e = 0; e < universe; ++e) {
        const bool in_range = e >= begin && e < end;
        const bool chosen = random() % 8 == 0;
        if (chosen) scattered.insert(e);
        if (in_range && chosen) both.insert(e);
        if (in_range || chosen) either.insert(e);
        if (in_range && !chosen) only_range.insert(e);
      }
      EXPECT_EQ(as_std_set(range & scattered), both);
      EXPECT_EQ(as_std_set(range | scattered), either);
      EXPECT_EQ(as_std_set(range - scattered), only_range);
      EXPECT_EQ(range.first_shared(scattered), both.empty() ? ElementSet::none : *both.begin());
      EXPECT_EQ(range.is_subset_of(scattered), only_range.empty());
      EXPECT_EQ((range ^= scattered).size(), either.size() - both.size());
    }
  }
}

TEST(NimberSet, FindsMissingValuesAcrossWords) {
  NimberSet set = NimberSet::below(128);
  EXPECT_EQ(set.mex(), 128);
  EXPECT_TRUE(set.weakly_canonical());
  set.insert(129);
  EXPECT_FALSE(set.weakly_canonical());
  EXPECT_EQ(set.missing(3), (std::vector<Nimber>{128, 130, 131}));
  EXPECT_EQ(NimberSet().missing(70).back(), 69);
  EXPECT_EQ(NimberSet().mex(), 0);
}

TEST(NimberSet, IsOrderedAsABinaryNumberAndSpelledWithSpaces) {
  EXPECT_LT(NimberSet({0, 1, 2}), NimberSet({3}));
  EXPECT_LT(NimberSet({63, 64}), NimberSet({0, 65}));
  EXPECT_LT(NimberSet({63}), NimberSet({64}));
  EXPECT_EQ(NimberSet::from_bits(0b1011), NimberSet({3, 0, 1, 1}));
  EXPECT_EQ(to_string(NimberSet({300, 0})), "{0 300}");
  EXPECT_EQ(to_string(NimberSet()), "{}");
}

}  // namespace
}  // namespace pg
