// The built-in properties. A new one is a new last row of the table at the end.
#include <algorithm>
#include <utility>

#include "engine/poset/graph_properties.hpp"
#include "engine/poset/properties.hpp"
#include "engine/property/given_game.hpp"
#include "engine/property/large_counts.hpp"
#include "engine/property/property.hpp"
#include "engine/solve/mask_solver.hpp"

namespace pg {
namespace {

using Kind = PropertyDefinition::Kind;

// A property of the order alone, by a function that takes either type of poset.
template <class Function>
PropertyDefinition of_order(std::string name, Function function) {
  const bool truth = std::is_same_v<decltype(function(SmallPoset())), bool>;
  return {std::move(name), truth ? Kind::truth : Kind::number,
          [=](GivenGame& game) { return PropertyValue{function(game.poset())}; },
          [=](const SmallPoset& poset, Play /*play*/) { return function(poset); }};
}

PropertyValue grundy_of_small(const SmallPoset& poset, Play convention) {
  return poset.size == 0 ? value_of_empty(convention) : play(poset, convention).grundy();
}

LargeValue misere_grundy_of_any(GivenGame& game) {
  if (game.play() == Play::misere) return game.solution().grundy();
  SolveOptions options = game.options();
  options.play = Play::misere;
  if (options.strategy == Strategy::components) options.strategy = Strategy::automatic;
  return solve(game.poset(), options, game.control()).grundy();
}

std::vector<PropertyDefinition> built_in_definitions() {
  return {
      of_order("height", [](const auto& poset) { return height_of(poset); }),
      of_order("width", [](const auto& poset) { return width_of(poset); }),
      of_order("minimal", [](const auto& poset) { return minimal_count(poset); }),
      of_order("maximal", [](const auto& poset) { return maximal_count(poset); }),
      of_order("covers", [](const auto& poset) { return cover_count(poset); }),
      of_order("prime", [](const auto& poset) { return is_prime(poset); }),
      of_order("series-parallel", [](const auto& poset) { return is_series_parallel(poset); }),
      of_order("graded", [](const auto& poset) { return is_graded(poset); }),
      of_order("lattice", [](const auto& poset) { return is_lattice(poset); }),
      of_order("interval-order", [](const auto& poset) { return is_interval_order(poset); }),
      of_order("relations", [](const auto& poset) { return relation_count(poset); }),
      {"ideals", Kind::number,
       [](GivenGame& game) {
         return large_ideal_count(game.poset(), game.options().memory, game.control());
       },
       [](const SmallPoset& poset, Play /*play*/) { return ideal_count(poset); }},
      {"automorphisms", Kind::number,
       [](GivenGame& game) { return large_automorphism_count(game.poset()); },
       [](const SmallPoset& poset, Play /*play*/) { return automorphism_count(poset); }},
      {"winning-moves", Kind::number,
       [](GivenGame& game) { return std::ssize(game.outcome().winning_moves); },
       [](const SmallPoset& poset, Play convention) {
         const auto values = play(poset, convention).of_move;
         return std::count(values.begin(), values.begin() + poset.size, 0);
       }},
      {"misere-grundy", Kind::number, misere_grundy_of_any,
       [](const SmallPoset& poset, Play /*play*/) { return grundy_of_small(poset, Play::misere); }},
      {"dual-grundy", Kind::number,
       [](GivenGame& game) {
         return solve(game.poset().dual(), game.options(), game.control()).grundy();
       },
       [](const SmallPoset& poset, Play play) { return grundy_of_small(dual_of(poset), play); }},
  };
}

}  // namespace

const std::vector<Property>& built_in_properties() {
  static const std::vector<Property> properties = [] {
    std::vector<Property> all;
    for (PropertyDefinition& each : built_in_definitions()) {
      all.emplace_back(std::move(each), all.size());
    }
    return all;
  }();
  return properties;
}

}  // namespace pg
