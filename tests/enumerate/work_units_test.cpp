// The division of the work: complete, without overlap, and the same in every release.
#include <gtest/gtest.h>

#include <boost/crc.hpp>

#include "enumerate/visit.hpp"
#include "tests/support/small_posets.hpp"

namespace pg {
namespace {

using NumberedRoots = std::vector<std::pair<UnitNumber, SmallPoset>>;

NumberedRoots numbered_roots(UnitSource source, std::size_t most = ~std::size_t{0}) {
  NumberedRoots roots;
  while (roots.size() < most) {
    const std::optional<WorkUnit> unit = source.next();
    if (!unit) break;
    roots.emplace_back(unit->number, unit->root);
  }
  return roots;
}

std::vector<SmallPoset> posets_of_units(UnitSource source, int size) {
  std::vector<SmallPoset> posets;
  OrderlyTree tree;
  for (const WorkUnit& unit : testing::all_units(std::move(source))) {
    go_to(tree, unit.root);
    walk_to_size(tree, size, [&] { posets.push_back(tree.poset()); });
  }
  return posets;
}

TEST(WorkUnits, HoldEveryPosetOnceWholeOrInPieces) {
  for (int size = 0; size <= 8; ++size) {
    EXPECT_EQ(posets_of_units(UnitSource(size), size), all_posets(size));
    UnitSource in_pieces(size);
    in_pieces.split_above(50);
    EXPECT_EQ(posets_of_units(std::move(in_pieces), size), all_posets(size));
  }
}

TEST(WorkUnits, AreSharedOutAmongAnyNumberOfShards) {
  for (const int size : {0, 1, 3, 8}) {
    for (const std::uint32_t count : {2, 7, 256, 257, 1001}) {
      NumberedRoots together;
      for (std::uint32_t index = 0; index < count; ++index) {
        const NumberedRoots part = numbered_roots(UnitSource(size, {index, count}));
        together.insert(together.end(), part.begin(), part.end());
      }
      std::sort(together.begin(), together.end());
      EXPECT_EQ(together, numbered_roots(UnitSource(size))) << size << ' ' << count;
    }
  }
}

// From 14 elements on, a region has many units.
TEST(WorkUnits, AreSharedOutWithinRegionsSlow) {
  const NumberedRoots whole = numbered_roots(UnitSource(14), 2000);
  ASSERT_GT(whole.back().first.region, 4U);
  ASSERT_LT(whole.back().first.region, 1000U);
  NumberedRoots together;
  for (std::uint32_t index = 0; index < 513; ++index) {
    UnitSource source(14, {index, 513});
    for (auto unit = source.next(); unit && unit->number <= whole.back().first;
         unit = source.next()) {
      together.emplace_back(unit->number, unit->root);
    }
  }
  std::sort(together.begin(), together.end());
  EXPECT_EQ(together, whole);
}

TEST(WorkUnits, ResumeAfterAnyUnit) {
  for (const int size : {9, 16}) {
    const NumberedRoots all = numbered_roots(UnitSource(size, {2, 5}), 60);
    for (std::size_t done = 1; done < all.size(); done += 7) {
      const UnitNumber last = all[done - 1].first;
      EXPECT_EQ(
          numbered_roots(UnitSource(size, {2, 5}, {last.region, last.unit + 1}), all.size() - done),
          NumberedRoots(all.begin() + done, all.end()));
    }
  }
}

TEST(WorkUnits, AreTheSameForBothMethods) {
  for (const int size : {5, 10, 13}) {
    EXPECT_EQ(numbered_roots(UnitSource(size, {}, {}, Method::nauty), 2000),
              numbered_roots(UnitSource(size), 2000));
  }
}

// Stored checkpoints mean these very units. If this fails, the scheme has changed: undo that, or
// give the new scheme a new name and keep this one for resuming.
TEST(WorkUnits, AreThoseOfTheReleasedSchemeSlow) {
  std::string fingerprints;
  for (int size = 0; size <= max_small_size; ++size) {
    boost::crc_32_type crc;
    for (const Shard shard : {Shard{0, 1}, Shard{2, 3}, Shard{777, 100'000}}) {
      for (const auto& [number, root] : numbered_roots(UnitSource(size, shard), 100'000)) {
        crc.process_bytes(&number, sizeof number);
        crc.process_bytes(&root, sizeof root);
      }
    }
    fingerprints += std::to_string(crc.checksum()) + ' ';
  }
  EXPECT_EQ(unit_scheme({}), "least-labelling-1");
  EXPECT_EQ(fingerprints,
            "528972830 528972830 528972830 990194984 3705331649 916994886 1001214684 1460874392 "
            "2547137318 1268624839 4047542853 3913186525 4262350763 586043655 3638629905 "
            "1466374641 2799101797 ");
}

}  // namespace
}  // namespace pg
