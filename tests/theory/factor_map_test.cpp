// The check of a user's map, against the definition on every map of every small poset.
#include "theory/factor_map.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "tests/support/every_poset.hpp"
#include "tests/support/plain_solver.hpp"

namespace pg {
namespace {

using Images = std::vector<Element>;

// Each partition once: an element joins an earlier factor or opens the next.
std::vector<Images> all_maps(std::size_t size) {
  if (size == 0) return {{}};
  std::vector<Images> maps;
  for (const Images& start : all_maps(size - 1)) {
    const Element factors = start.empty() ? 0 : std::ranges::max(start) + 1;
    for (Element q = 0; q <= factors; ++q) maps.emplace_back(start).push_back(q);
  }
  return maps;
}

bool compresses_onto(const Poset& poset, const Images& image, const Poset& quotient) {
  for (Element x = 0; x < poset.size(); ++x) {
    for (Element y = 0; y < poset.size(); ++y) {
      if (image[x] != image[y] && poset.less(x, y) != quotient.less(image[x], image[y]))
        return false;
    }
  }
  return true;
}

// The only order that the quotient could have.
std::optional<Poset> quotient_by_definition(const Poset& poset, const Images& image,
                                            std::size_t factors) {
  std::vector<Relation> relations;
  for (const auto [x, y] : poset.covers()) relations.push_back({image[x], image[y]});
  try {
    const Poset quotient = Poset::from_relations(factors, relations);
    if (compresses_onto(poset, image, quotient)) return quotient;
  } catch (const CycleError&) {
  }
  return std::nullopt;
}

void expect_true_flaw(const Poset& poset, const Images& image, const MapFlaw& flaw) {
  EXPECT_EQ(image[flaw.related], flaw.factor);
  EXPECT_EQ(image[flaw.unrelated], flaw.factor);
  EXPECT_NE(image[flaw.outside], flaw.factor);
  const auto differs_in = [&](const Poset& order) {
    return order.less(flaw.related, flaw.outside) && !order.less(flaw.unrelated, flaw.outside);
  };
  EXPECT_TRUE(differs_in(poset) || differs_in(poset.dual()));
}

TEST(FactorMap, AgreesWithTheDefinitionOnAllMapsOfSmallPosets) {
  int compressing = 0;
  int flawed = 0;
  for (const SmallPoset& small : testing::every_poset_up_to(5)) {
    const NamedPoset poset = numbered(to_poset(small));
    SCOPED_TRACE(testing::covers_text(poset.order));
    for (const Images& image : all_maps(small.size)) {
      FactorMap map(image.empty() ? 0 : std::ranges::max(image) + 1);
      for (Element e = 0; e < image.size(); ++e) map[image[e]].members.push_back(e);
      const std::optional<Poset> quotient = quotient_by_definition(poset.order, image, map.size());
      const std::optional<MapFlaw> flaw = flaw_of(poset.order, map);
      ASSERT_NE(quotient.has_value(), flaw.has_value());
      if (flaw) {
        ++flawed;
        expect_true_flaw(poset.order, image, *flaw);
        continue;
      }
      ++compressing;
      const SolvedMap solved = solve_map(poset, map);
      EXPECT_EQ(solved.quotient, quotient);
      for (std::size_t q = 0; q < map.size(); ++q) {
        EXPECT_EQ(solved.factor_options[q],
                  solve_plainly(poset.order.induced(map[q].members)).option_set());
      }
    }
  }
  EXPECT_GT(compressing, 100);
  EXPECT_GT(flawed, 100);
}

}  // namespace
}  // namespace pg
