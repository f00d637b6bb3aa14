#include <gtest/gtest.h>

#include <random>

#include "formats/digraph6.hpp"
#include "tests/support/nested_poset.hpp"
#include "tests/support/random_poset.hpp"

namespace pg {
namespace {

std::string random_word(std::mt19937& random, int size) {
  return to_digraph6(testing::relabelled(random, testing::random_poset(random, size, 0.3)));
}

TEST(SmallDigraph6, AgreesWithTheFullReader) {
  std::mt19937 random(1);
  for (int trial = 0; trial < 2000; ++trial) {
    const std::string word = random_word(random, trial % (max_small_size + 1));
    ASSERT_EQ(small_poset_from_digraph6(word), SmallPoset::of(poset_from_digraph6(word))) << word;
  }
}

TEST(SmallDigraph6, TakesNoDamagedWordThatTheFullReaderRefusesOrReadsOtherwise) {
  std::mt19937 random(2);
  int taken = 0;
  for (int trial = 0; trial < 20'000; ++trial) {
    std::string word = random_word(random, trial % (max_small_size + 2));
    word[random() % word.size()] = static_cast<char>(random());
    if (trial % 10 == 0) word.resize(random() % (word.size() + 2), '?');
    const std::optional<SmallPoset> poset = small_poset_from_digraph6(word);
    if (!poset) continue;
    ++taken;
    ASSERT_EQ(poset, SmallPoset::of(poset_from_digraph6(word))) << word;
  }
  EXPECT_GT(taken, 100);
}

}  // namespace
}  // namespace pg
