// The generated posets, split by property, against published counts.
#include <gtest/gtest.h>

#include <map>
#include <sstream>

#include "engine/poset/properties.hpp"
#include "engine/property/property.hpp"
#include "enumerate/visit.hpp"
#include "tests/support/program.hpp"

namespace pg {
namespace {

std::map<int, std::uint64_t> posets_by(const Property& property, int size) {
  std::map<int, std::uint64_t> counts;
  for_each_poset(size, [&](const SmallPoset& poset) {
    ++counts[property_value(property, poset, Play::normal)];
  });
  return counts;
}

TEST(Properties, CountAsInOeis) {
  const std::map<std::string, Property> sequences = {{"A003430", Property::series_parallel},
                                                     {"A006966", Property::lattice},
                                                     {"A361912", Property::graded}};
  std::size_t compared = 0;
  for (const auto& row : testing::data_rows("oeis_counts.csv")) {
    if (!sequences.contains(row.front())) continue;
    ++compared;
    std::istringstream terms(row.back());
    for (int size = 0; size <= 9; ++size) {
      std::uint64_t term = 0;
      terms >> term;
      EXPECT_EQ(posets_by(sequences.at(row.front()), size)[1], term) << row.front() << ' ' << size;
    }
  }
  EXPECT_EQ(compared, sequences.size());
}

TEST(Properties, CountThePosetsOnEightElementsByHeight) {
  const std::map<int, std::uint64_t> expected = {{1, 1},    {2, 556}, {3, 6372}, {4, 7305},
                                                 {5, 2380}, {6, 356}, {7, 28},   {8, 1}};
  EXPECT_EQ(posets_by(Property::height, 8), expected);
}

}  // namespace
}  // namespace pg
