#include "engine/poset/poset.hpp"

#include <gtest/gtest.h>

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/transitive_closure.hpp>

#include "engine/poset/games.hpp"
#include "engine/solve/mask_solver.hpp"
#include "tests/support/every_poset.hpp"
#include "tests/support/nested_poset.hpp"
#include "tests/support/plain_solver.hpp"

namespace pg {
namespace {

// Acyclic, with hidden layers: the elements of a layer are often twins.
std::vector<Relation> random_arcs(std::mt19937& random, Element size, double density) {
  std::vector<std::size_t> layer(size);
  const std::size_t layers = 1 + random() % size;
  for (std::size_t& chosen : layer) chosen = random() % layers;
  std::vector<Relation> arcs;
  for (Element a = 0; a < size; ++a) {
    for (Element b = 0; b < size; ++b) {
      if (layer[a] < layer[b] && std::bernoulli_distribution(density)(random))
        arcs.push_back({a, b});
    }
  }
  return arcs;
}

TEST(Poset, ClosureIsBoostsAndCoversFollowTheDefinition) {
  std::mt19937 random(1);
  for (const Element size : {1, 5, 23, 24, 64, 65, 130}) {
    for (const double density : {0.02, 0.1, 0.5, 0.99, 1.0}) {
      const std::vector<Relation> arcs = random_arcs(random, size, density);
      const Poset poset = Poset::from_relations(size, arcs);
      boost::adjacency_list<> graph(size);
      for (const Relation arc : arcs) boost::add_edge(arc.lower, arc.upper, graph);
      boost::adjacency_list<> closure;
      boost::transitive_closure(graph, closure);
      const std::vector<ElementSet> covers = poset.upper_covers();
      for (Element a = 0; a < size; ++a) {
        for (Element b = 0; b < size; ++b) {
          const bool less = boost::edge(a, b, closure).second;
          ASSERT_EQ(poset.less(a, b), less);
          ASSERT_EQ(poset.below(b).contains(a), less);
          ASSERT_EQ(covers[a].contains(b), less && (poset.above(a) & poset.below(b)).empty());
        }
      }
      ElementSet placed(size);
      for (const Element e : poset.linear_extension()) {
        EXPECT_TRUE(poset.below(e).is_subset_of(placed));
        placed.insert(e);
      }
      EXPECT_EQ(placed, poset.elements());
    }
  }
}

TEST(Poset, RefusesACycleAndShowsIt) {
  std::mt19937 random(2);
  for (const std::size_t size : {2, 10, 64, 100}) {
    const Poset poset = testing::random_poset(random, size, size == 2 ? 1 : 0.4);
    std::vector<Relation> arcs = poset.covers();
    const Element top = poset.linear_extension().back();
    arcs.push_back({top, poset.below(top).first()});
    try {
      Poset::from_relations(size, arcs);
      ADD_FAILURE() << size;
    } catch (const CycleError& error) {
      ASSERT_GE(error.cycle.size(), 2);
      for (std::size_t i = 0; i < error.cycle.size(); ++i) {
        const Relation arc = {error.cycle[i], error.cycle[(i + 1) % error.cycle.size()]};
        EXPECT_NE(std::find(arcs.begin(), arcs.end(), arc), arcs.end());
      }
    }
  }
}

TEST(Poset, ShowsAShortestCycleThroughTheClosingArc) {
  try {
    Poset::from_relations(5, std::vector<Relation>{{0, 1}, {1, 2}, {2, 3}, {3, 4}, {1, 4}, {4, 0}});
    ADD_FAILURE();
  } catch (const CycleError& error) {
    EXPECT_STREQ(error.what(), "the relations contain the cycle 0 < 1 < 4 < 0");
  }
}

TEST(Poset, IgnoresLoops) {
  EXPECT_EQ(Poset::from_relations(2, std::vector<Relation>{{0, 0}, {0, 1}, {1, 1}}), chain(2));
}

TEST(Constructions, SubstitutionFollowsTheDefinition) {
  std::mt19937 random(3);
  const Poset outer = testing::random_poset(random, 6, 0.4);
  std::vector<Poset> factors;
  std::vector<std::pair<Element, Element>> origin;
  for (const Element size : {70, 0, 1, 64, 3, 130}) {
    for (Element e = 0; e < size; ++e) origin.emplace_back(factors.size(), e);
    factors.push_back(testing::random_poset(random, size, 0.1));
  }
  const Poset whole = substitute(outer, factors);
  ASSERT_EQ(whole.size(), origin.size());
  for (Element a = 0; a < whole.size(); ++a) {
    for (Element b = 0; b < whole.size(); ++b) {
      const auto [p, x] = origin[a];
      const auto [q, y] = origin[b];
      ASSERT_EQ(whole.less(a, b), p == q ? factors[p].less(x, y) : outer.less(p, q));
    }
  }
  EXPECT_EQ(ordinal_sum(chain(60), chain(10)), lexicographic_product(chain(7), chain(10)));
  EXPECT_EQ(disjoint_sum(antichain(2), antichain(3)), antichain(5));
  EXPECT_THROW(lexicographic_product(chain(200), chain(101)), InputError);
}

TEST(Constructions, TheCartesianProductFollowsTheDefinition) {
  std::mt19937 random(5);
  for (const auto& [rows, width] : {std::pair(5, 70), {66, 3}, {2, 64}, {1, 9}, {4, 0}}) {
    const Poset first = testing::random_poset(random, rows, 0.2);
    const Poset second = testing::random_poset(random, width, 0.2);
    const Poset whole = cartesian_product(first, second);
    ASSERT_EQ(whole.size(), rows * width);
    const auto at_most = [](const Poset& p, Element a, Element b) {
      return a == b || p.less(a, b);
    };
    for (Element a = 0; a < whole.size(); ++a) {
      for (Element b = 0; b < whole.size(); ++b) {
        ASSERT_EQ(whole.less(a, b), a != b && at_most(first, a / width, b / width) &&
                                        at_most(second, a % width, b % width));
      }
    }
  }
  EXPECT_THROW(cartesian_product(chain(200), chain(101)), TooManyElements);
}

TEST(Games, ChompIsAProductOfChainsWithoutItsBottom) {
  for (const auto& sides : {std::vector<std::uint64_t>{3, 4}, {2, 3, 4}, {3, 1, 2, 2}, {1, 1, 1}}) {
    Poset box = chain(1);
    for (const std::uint64_t side : sides) box = cartesian_product(box, chain(side));
    EXPECT_EQ(ordinal_sum(chain(1), games::chomp(sides).order), box);
  }
}

// As docs/solver.md specifies it, with every draw made. This must never change.
Poset plain_random_order(Element size, std::uint64_t percent, std::uint64_t state) {
  std::vector<Relation> relations;
  for (Element j = 1; j < size; ++j) {
    for (Element i = 0; i < j; ++i) {
      std::uint64_t z = state += 0x9e3779b97f4a7c15;
      z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9;
      z = (z ^ z >> 27) * 0x94d049bb133111eb;
      if ((z ^ z >> 31) % 100 < percent) relations.push_back({i, j});
    }
  }
  return Poset::from_relations(size, relations);
}

TEST(Games, ARandomOrderFollowsItsSpecification) {
  for (const Element size : {0, 1, 9, 64, 65, 200}) {
    for (const std::uint64_t percent : {0, 1, 10, 50, 100}) {
      const std::uint64_t seed = percent - size;
      EXPECT_EQ(games::random_order(size, percent, seed).order,
                plain_random_order(size, percent, seed));
    }
  }
}

TEST(PlainSolver, KnowsNimAndTheSmallestPosetWithAGap) {
  EXPECT_EQ(solve_plainly(disjoint_sum(chain(2), chain(3))).move_values,
            (std::vector<Nimber>{3, 2, 2, 3, 0}));
  EXPECT_EQ(solve_plainly(ordinal_sum(chain(1), antichain(2))).option_set(), NimberSet({0, 2}));
  EXPECT_TRUE(solve_plainly(Poset()).move_values.empty());
}

TEST(PlainSolver, BothFormsAgree) {
  for (const SmallPoset& poset : testing::every_poset_up_to(6)) {
    EXPECT_EQ(NimberSet::from_bits(play(poset).options),
              solve_plainly(to_poset(poset)).option_set());
  }
  SmallPoset tall;
  while (tall.size < max_small_size) tall = tall.with(tall.elements());
  EXPECT_EQ(play(tall).options, 0xffff);
}

}  // namespace
}  // namespace pg
