// The vector kernel and its counters, on every instruction set of this CPU, against nauty and the
// plain solver.
#include "census/kernel/kernel.hpp"

#include <gtest/gtest.h>

#include "census/run/unit_solver.hpp"
#include "census/tally.hpp"
#include "tests/support/small_posets.hpp"

namespace pg {
namespace {

// The methods label their examples differently.
CensusRows counts_below(const SmallPoset& root, const CensusJob& job) {
  const WorkUnit unit = {root, {}, 0};
  Audit none(0);
  Tally tally;
  tally.add(make_unit_solver(job, job.max_size, none)->solve({&unit, 1}, {}));
  CensusRows rows = tally.take_rows();
  for (CensusRow& row : rows) {
    EXPECT_EQ(NimberSet::from_bits(play(std::get<SmallPoset>(row.example), job.play).options),
              row.option_set);
    row.example = {};
  }
  return rows;
}

CensusRows without_breakdown(const CensusRows& rows) {
  Tally tally;
  for (const CensusRow& row : rows)
    tally.add({row.size, {}, row.option_set}, {row.posets, row.connected});
  return tally.take_rows();
}

void expect_methods_agree(const SmallPoset& root, int size, Play convention = Play::normal) {
  const std::vector<Property> all(built_in_properties().rbegin(), built_in_properties().rend());
  const CensusRows plain = counts_below(root, {size, Method::nauty, all, true, {}, {}, convention});
  ASSERT_FALSE(plain.empty());
  for (const std::string& name : instruction_sets()) {
    choose_instruction_set(name);
    ASSERT_EQ(instruction_set(), name);
    EXPECT_TRUE(counts_below(root, {.max_size = size, .play = convention}) ==
                without_breakdown(plain))
        << name;
    EXPECT_TRUE(counts_below(root, {size, Method::fast, all, true, {}, {}, convention}) == plain)
        << name;
  }
  choose_instruction_set(instruction_sets().front());
}

TEST(Kernel, HasAPortableTarget) {
  const std::string last = instruction_sets().back();
  EXPECT_TRUE(last == "SCALAR" || last == "Scalar" || last == "EMU128" || last == "Emu128") << last;
  EXPECT_THROW(choose_instruction_set("MMX"), InputError);
}

TEST(Kernel, AgreesOnAllSmallPosets) {
  for (int size = 0; size <= 7; ++size) expect_methods_agree({}, size);
}

TEST(Kernel, AgreesOnRandomNodesOfEverySize) {
  std::mt19937 random(3);
  OrderlyTree tree;
  for (int trial = 0; trial < 45 && !HasFailure(); ++trial) {
    const int size = 8 + trial % 9;
    do {
      go_to(tree, testing::random_node(random, size - 2, 1 + trial % 5));
    } while (tree.ideals().size() > 80);
    SCOPED_TRACE(trial);
    expect_methods_agree(tree.poset(), size, trial % 4 == 3 ? Play::misere : Play::normal);
  }
}

TEST(Kernel, AgreesOnNodesOfSeveralBlocksSlow) {
  std::mt19937 random(4);
  OrderlyTree tree;
  for (const int size : {12, 14, 16}) {
    do {
      go_to(tree, testing::random_node(random, size - 2, 4));
    } while (tree.ideals().size() < 140 || tree.ideals().size() > 300);
    expect_methods_agree(tree.poset(), size);
  }
}

// More blocks than the kernel keeps tables for.
TEST(Kernel, AgreesOnAWideNodeSlow) {
  std::mt19937 random(5);
  OrderlyTree tree;
  do {
    go_to(tree, testing::random_node(random, 13, 6));
  } while (tree.ideals().size() < 330 || tree.ideals().size() > 500);
  expect_methods_agree(tree.poset(), 15);
}

TEST(Kernel, AgreesOnTheMostSymmetricNodesSlow) {
  expect_methods_agree({11}, 13);
  SmallPoset two_chains = {6};
  for (int e = 0; e < 6; ++e) two_chains = two_chains.with(bit(e));
  expect_methods_agree(two_chains, 14);
}

// The 16-chain's value, 16, is the one that does not fit a lane.
TEST(Kernel, SolvesTheLongestChain) {
  expect_methods_agree(testing::small_chain(12), 16);
  EXPECT_EQ(counts_below(testing::small_chain(14), {16}).back().option_set, NimberSet::below(16));
}

class WholeUnits : public ::testing::TestWithParam<int> {};

// A chain has the highest ranks, so it is in the last unit.
TEST_P(WholeUnits, TheChainsAgreesSlow) {
  const int size = GetParam();
  std::uint64_t last_region = 0;
  for (std::uint64_t step = 1 << 21; step > 0; step /= 2) {
    if (UnitSource(size, {}, {last_region + step, 0}).next()) last_region += step;
  }
  const SmallPoset root = testing::all_units(UnitSource(size, {}, {last_region, 0})).back().root;
  ASSERT_EQ(root, testing::small_chain(root.size));
  expect_methods_agree(root, size);
}

TEST_P(WholeUnits, OthersAgreeSlow) {
  const int size = GetParam();
  for (const std::uint64_t region : {100, 5000, 20'000}) {
    UnitSource source(size, {}, {region, 0});
    WorkUnit unit = source.next().value();
    while (unit.weight < 2000 || unit.weight > 40'000) unit = source.next().value();
    expect_methods_agree(unit.root, size);
  }
}

INSTANTIATE_TEST_SUITE_P(Kernel, WholeUnits, ::testing::Values(14, 15, 16));

}  // namespace
}  // namespace pg
