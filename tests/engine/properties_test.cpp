// Each property against its definition, and against its twin for posets of any size.
#include "engine/poset/properties.hpp"
#include "engine/property/given_game.hpp"
#include "engine/property/property.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <random>
#include <set>

#include "engine/poset/graph_properties.hpp"
#include "tests/support/every_poset.hpp"
#include "tests/support/nested_poset.hpp"

namespace pg {
namespace {

class Definitions {
 public:
  explicit Definitions(const SmallPoset& poset) : order_(to_poset(poset)), n_(poset.size) {}

  int value(Property::Basic property) const {
    switch (property) {
      case Property::height:
        return largest_subset([&](int a, int b) { return comparable(a, b); });
      case Property::width:
        return largest_subset([&](int a, int b) { return !comparable(a, b); });
      case Property::minimal:
        return count([&](int e) { return order_.below(e).empty(); });
      case Property::maximal:
        return count([&](int e) { return order_.above(e).empty(); });
      case Property::covers:
        return static_cast<int>(order_.covers().size());
      case Property::prime:
        return n_ >= 4 && !has_proper_module();
      case Property::series_parallel:
        return !has_induced_n();
      case Property::graded:
        return maximal_chain_lengths().size() <= 1;
      case Property::lattice:
        return has_all_joins(order_) && has_all_joins(order_.dual());
      case Property::interval_order:
        return !has_two_unrelated_2_chains();
    }
    return -1;
  }

  bool connected() const {
    for (Mask part = 1; part < first_elements(n_); ++part) {
      bool joined = false;
      for (const int a : members(part)) {
        for (const int b : members(first_elements(n_) & ~part)) joined |= comparable(a, b);
      }
      if (!joined) return false;
    }
    return true;
  }

 private:
  bool comparable(int a, int b) const { return order_.less(a, b) || order_.less(b, a); }

  template <class Test>
  int count(const Test& test) const {
    int found = 0;
    for (int e = 0; e < n_; ++e) found += test(e);
    return found;
  }

  template <class Test>
  static bool all_pairs(Mask subset, const Test& test) {
    for (const int a : members(subset)) {
      for (const int b : members(subset & first_elements(a))) {
        if (!test(a, b)) return false;
      }
    }
    return true;
  }

  template <class Test>
  int largest_subset(const Test& test) const {
    int largest = 0;
    for (Mask subset = 0; subset < bit(n_); ++subset) {
      if (size_of(subset) > largest && all_pairs(subset, test)) largest = size_of(subset);
    }
    return largest;
  }

  bool has_proper_module() const {
    for (Mask subset = 1; subset < first_elements(n_); ++subset) {
      const auto look_alike = [&](int a, int b) {
        return 0 == count([&](int e) {
                 return !has(subset, e) && (order_.less(a, e) != order_.less(b, e) ||
                                            order_.less(e, a) != order_.less(e, b));
               });
      };
      if (size_of(subset) > 1 && all_pairs(subset, look_alike)) return true;
    }
    return false;
  }

  // a < b > c < d and no other relation.
  bool has_induced_n() const {
    for (Element b = 0; b < order_.size(); ++b) {
      for (const Element a : order_.below(b)) {
        for (const Element c : order_.below(b)) {
          for (const Element d : order_.above(c)) {
            if (!comparable(a, c) && !comparable(a, d) && !comparable(b, d)) return true;
          }
        }
      }
    }
    return false;
  }

  bool has_two_unrelated_2_chains() const {
    for (Element b = 0; b < order_.size(); ++b) {
      for (const Element a : order_.below(b)) {
        const auto apart = [&](int e) { return !comparable(a, e) && !comparable(b, e); };
        for (Element d = 0; d < order_.size(); ++d) {
          if (apart(d) && count([&](int c) { return apart(c) && order_.less(c, d); }) > 0)
            return true;
        }
      }
    }
    return false;
  }

  std::set<int> maximal_chain_lengths() const {
    std::set<int> lengths;
    for (Mask chain = 1; chain < bit(n_); ++chain) {
      const auto is_chain = [&](Mask subset) {
        return all_pairs(subset, [&](int a, int b) { return comparable(a, b); });
      };
      if (is_chain(chain) &&
          count([&](int e) { return is_chain(chain | bit(e)); }) == size_of(chain)) {
        lengths.insert(size_of(chain));
      }
    }
    return lengths;
  }

  bool has_all_joins(const Poset& order) const {
    const auto at_least = [&](int e) {
      ElementSet set = order.above(e);
      set.insert(e);
      return set;
    };
    return all_pairs(first_elements(n_), [&](int a, int b) {
      return count([&](int join) { return at_least(join) == (at_least(a) & at_least(b)); }) == 1;
    });
  }

  Poset order_;
  int n_;
};

// The twin for posets of any size takes any labelling.
void expect_twins_agree(const SmallPoset& poset, std::mt19937& random) {
  const Poset twin = testing::relabelled(random, to_poset(poset));
  const RunControl one_thread = {1};
  GivenGame game(twin, {.play = random() % 2 == 0 ? Play::normal : Play::misere}, one_thread);
  // The later properties take a search each.
  const bool with_all = poset.size <= 6 || random() % 16 == 0;
  for (const Property& property : built_in_properties()) {
    if (!property.is_basic() && !with_all) continue;
    EXPECT_EQ(LargeValue(property_value(property, poset, game.play())),
              property.definition().of_any(game))
        << name_of(property) << " of " << testing::covers_text(twin);
  }
  EXPECT_EQ(is_connected(poset), is_connected(twin)) << testing::covers_text(twin);
}

void expect_properties_as_defined(const SmallPoset& poset) {
  SCOPED_TRACE(testing::covers_text(to_poset(poset)));
  const Definitions plain(poset);
  for (int i = 0; built_in_properties()[i].is_basic(); ++i) {
    const auto property = static_cast<Property::Basic>(i);
    EXPECT_EQ(property_value(property, poset, Play::normal), plain.value(property))
        << name_of(Property(property));
  }
  EXPECT_EQ(is_connected(poset), plain.connected());
}

SmallPoset random_small_poset(std::mt19937& random, int size, double density) {
  std::bernoulli_distribution has_arc(density);
  SmallPoset poset;
  while (poset.size < size) {
    Mask ideal = 0;
    for (int e = 0; e < poset.size; ++e) ideal |= has_arc(random) ? bit(e) | poset.below[e] : 0;
    poset = poset.with(ideal);
  }
  return poset;
}

// With a new bottom and top, as few other posets come close to being lattices.
SmallPoset with_bounds(const SmallPoset& poset) {
  SmallPoset bounded = SmallPoset().with(0);
  for (int e = 0; e < poset.size; ++e) bounded = bounded.with(poset.below[e] << 1 | 1);
  return bounded.with(bounded.elements());
}

TEST(Properties, SlowMatchTheirDefinitionsAndTwinsOnEverySmallPoset) {
  std::mt19937 random(4);
  const std::vector<SmallPoset> posets = testing::every_poset_up_to(7);
  ASSERT_EQ(posets.size(), 1 + 1 + 2 + 5 + 16 + 63 + 318 + 2045);
  for (const SmallPoset& poset : posets) {
    expect_properties_as_defined(poset);
    expect_twins_agree(poset, random);
    expect_twins_agree(with_bounds(poset), random);
  }
}

TEST(Properties, MatchTheirTwinsOnRandomPosets) {
  std::mt19937 random(5);
  for (int trial = 0; trial < 3000; ++trial) {
    const SmallPoset poset = random_small_poset(random, 8 + trial % 9, 0.05 * (1 + trial % 10));
    expect_twins_agree(poset, random);
    if (poset.size + 2 <= max_small_size) expect_twins_agree(with_bounds(poset), random);
  }
}

TEST(Properties, MatchTheirDefinitionsOnRandomPosetsOfEverySize) {
  std::mt19937 random(6);
  for (int trial = 0; trial < 90; ++trial) {
    const int round = trial / 9;
    expect_properties_as_defined(random_small_poset(random, 8 + trial % 9, 0.05 + 0.08 * round));
  }
}

TEST(Properties, TheSubsetsOfFourThingsAreAGradedLattice) {
  SmallPoset cube;
  for (Mask subset = 0; subset < 16; ++subset) {
    Mask ideal = 0;
    for (Mask part = 0; part < subset; ++part) ideal |= is_subset(part, subset) ? bit(part) : 0;
    cube = cube.with(ideal);
  }
  EXPECT_TRUE(is_lattice(cube));
  EXPECT_TRUE(is_graded(cube));
  EXPECT_EQ(width_of(cube), 6);
  EXPECT_EQ(cover_count(cube), 32);
}

}  // namespace
}  // namespace pg
