// The pruned tree against its plain twin, and its work units.
#include "enumerate/pruning.hpp"

#include <gtest/gtest.h>

#include <boost/crc.hpp>

#include "engine/poset/properties.hpp"
#include "enumerate/visit.hpp"
#include "tests/support/small_posets.hpp"

namespace pg {
namespace {

std::vector<PosetClass> pruned_classes() {
  const auto one = [](const Property& property, Range range) {
    return PosetClass().require(property, range);
  };
  return {one(Property::height, Range::at_most(2)),
          one(Property::height, {5, 6}),
          one(Property::width, Range::at_most(2)),
          one(Property::width, {4, 5}),
          one(Property::covers, Range::at_most(14)),
          one(Property::minimal, {2, 3}),
          one(Property::series_parallel, Range::exactly(1)),
          one(Property::interval_order, Range::exactly(1)),
          one(Property::lattice, Range::exactly(1))};
}

PosetClass graded_among(PosetClass posets) {
  return posets.require(Property::graded, Range::exactly(1));
}

TEST(Pruning, KeepsTheRowsThatItsTwinKeepsOnRandomPaths) {
  std::mt19937 random(8);
  std::vector<PosetClass> classes = pruned_classes();
  classes.insert(classes.end(), {graded_among({}), graded_among(classes[2])});
  for (const PosetClass& posets : classes) {
    for (int trial = 0; trial < 30; ++trial) {
      const int size = 7 + trial % 10;
      const Pruning pruning(posets, size);
      for (OrderlyTree tree(pruning); tree.ideals().size() < 300;) {
        std::vector<Mask> plain;
        for (int i = 0; i < tree.ideals().size(); ++i) {
          if (pruning.keeps_child(tree.poset(), tree.ideals()[i]))
            plain.push_back(tree.ideals()[i]);
        }
        std::vector<Mask> fast(tree.rows().size());
        for (int i = 0; i < tree.rows().size(); ++i) fast[i] = tree.rows()[i];
        ASSERT_EQ(fast, plain) << posets.text() << ", trial " << trial;
        if (tree.children().empty() || tree.poset().size == size - 1) break;
        tree.descend(tree.children()[random() % (1 + random() % tree.children().size())]);
      }
    }
  }
}

std::string fingerprint_of_units(const PosetClass& posets, int largest, Method method) {
  boost::crc_32_type crc;
  for (int size = 0; size <= largest; ++size) {
    for (const Shard shard : {Shard{0, 1}, Shard{2, 3}}) {
      UnitSource source(size, shard, {}, method, Pruning(posets, size));
      for (int taken = 0; taken < 2000; ++taken) {
        const std::optional<WorkUnit> unit = source.next();
        if (!unit) break;
        crc.process_bytes(&unit->number, sizeof unit->number);
        crc.process_bytes(&unit->root, sizeof unit->root);
      }
    }
  }
  return std::to_string(crc.checksum());
}

TEST(Pruning, GivesBothMethodsTheSameUnits) {
  for (const PosetClass& posets : pruned_classes()) {
    EXPECT_EQ(fingerprint_of_units(posets, 8, Method::nauty),
              fingerprint_of_units(posets, 8, Method::fast))
        << posets.text();
  }
}

// So a graded class's shards belong with those of the releases that filtered it.
TEST(Pruning, GradingPassesOverEmptyUnitsAndRenumbersNone) {
  constexpr int size = 8;
  for (const PosetClass& posets : {PosetClass(), pruned_classes()[3]}) {
    const Pruning filtered(posets, size);
    const Pruning graded(graded_among(posets), size);
    EXPECT_EQ(unit_scheme(graded), unit_scheme(filtered));
    const auto kept = testing::all_units(UnitSource(size, {1, 3}, {}, Method::fast, graded));
    const auto all = testing::all_units(UnitSource(size, {1, 3}, {}, Method::fast, filtered));
    EXPECT_LT(kept.size(), all.size());
    OrderlyTree tree(filtered);
    auto next = kept.begin();
    for (const WorkUnit& unit : all) {
      if (next != kept.end() && next->number == unit.number) {
        EXPECT_EQ((next++)->root, unit.root);
        continue;
      }
      go_to(tree, unit.root);
      visit_descendants(tree, size,
                        [](const SmallPoset& poset) { EXPECT_FALSE(is_graded(poset)); });
    }
    EXPECT_EQ(next, kept.end());
  }
}

// Stored checkpoints mean these very units. If this fails, the scheme has changed: undo that, or
// give the new scheme a new name and keep this one for resuming.
TEST(Pruning, GivesTheUnitsOfTheReleasedSchemeSlow) {
  std::string fingerprints;
  for (const PosetClass& posets : pruned_classes()) {
    EXPECT_EQ(unit_scheme(Pruning(posets, 0)), "pruned-1");
    fingerprints += fingerprint_of_units(posets, max_small_size, Method::fast) + ' ';
  }
  EXPECT_EQ(fingerprints,
            "607398272 511954460 1129909285 1790413839 1937876584 1682348825 1347598947 103613232 "
            "26267991 ");
}

}  // namespace
}  // namespace pg
