// The search of symmetric posets, against the plain solver.
#include "theory/symmetric/symmetric_search.hpp"

#include <gtest/gtest.h>
#include <tbb/global_control.h>

#include <algorithm>
#include <set>

#include "engine/solve/solver.hpp"
#include "tests/support/plain_solver.hpp"
#include "theory/symmetric/climb.hpp"

namespace pg {
namespace {

TEST(Symmetry, GroupsAreClosedAndOrbitsPartitionTheSets) {
  Dice dice(1, 2);
  for (int points = 2; points <= 10; ++points) {
    const Symmetry symmetry(random_group(points, dice));
    ASSERT_EQ(symmetry.points(), points);
    const std::set<PointMap> group(symmetry.group().begin(), symmetry.group().end());
    for (const PointMap& outer : group) {
      for (PointMap inner : group) {
        for (int& point : inner) point = outer[point];
        ASSERT_TRUE(group.contains(inner));
      }
    }
    Mask sets = 0;
    for (const Mask least : symmetry.representatives()) {
      for (const Mask set : symmetry.orbit(least)) {
        EXPECT_EQ(symmetry.representatives()[symmetry.orbit_number(set)], least);
        ++sets;
      }
    }
    EXPECT_EQ(sets, bit(points));
  }
}

TEST(FamilyBatch, EachLaneHasThePlainSolversOptions) {
  Dice dice(3, 4);
  int plainly = 0;
  for (int trial = 0; trial < 24; ++trial) {
    const Symmetry symmetry(random_group(dice.between(3, 8), dice));
    std::vector<PooledOrbit> pool;
    while (pool.size() < 3) {
      const Mask set = symmetry.random_set(dice);
      if (set == first_elements(symmetry.points())) continue;
      pool.push_back({symmetry.orbit(set)});
      for (std::uint8_t& copies : pool.back().copies) copies = dice.below(3);
    }
    FamilyBatch batch(symmetry);
    batch.solve(pool);
    std::vector<Remainder> moves;
    for (int lane = 0; lane < batch_lanes; ++lane) {
      const Poset poset = batch.poset(lane).order();
      if (poset.size() > 18) continue;
      batch.list_moves(lane, moves);
      NimberSet options;
      for (const Remainder& left : moves) options.insert(left.value());
      plainly += poset.size() <= 11;
      EXPECT_EQ(options, (poset.size() <= 11 ? solve_plainly(poset) : solve(poset)).option_set());
    }
  }
  EXPECT_GT(plainly, 50);
}

TEST(SymmetricSearch, GivesOneWitnessWhateverTheThreads) {
  const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, 3);
  const SymmetricQuery query = {{2, 4}, 500, 7};
  const SymmetricResult alone = search_symmetric_posets(query, {}, {1});
  const SymmetricResult together = search_symmetric_posets(query, {}, {3});
  EXPECT_EQ(solve(alone.witness.value().order).option_set(), query.option_set);
  EXPECT_FALSE(alone.witness.value().least);
  EXPECT_EQ(together.witness.value().expression, alone.witness.value().expression);
  EXPECT_EQ(together.posets, alone.posets);
}

TEST(SymmetricSearch, EndsWithItsTimeOrOnRequestAndRefusesLargeValues) {
  EXPECT_FALSE(search_symmetric_posets({{2, 4}, 0}, {}).witness);
  std::atomic<bool> stop = false;
  const RunControl control = {2, &stop, [&](const Progress&) { stop = true; }};
  EXPECT_THROW(search_symmetric_posets({{3}, 1e6}, {}, control), Stopped);
  EXPECT_THROW(search_symmetric_posets({{2, 16}, 1}, {}), InputError);
}

}  // namespace
}  // namespace pg
