// Statements about one poset, tried on each.
#include <fmt/format.h>

#include "engine/poset/properties.hpp"
#include "engine/solve/option_set_rules.hpp"
#include "theory/verify/checks.hpp"

namespace pg::verify {
namespace {

void refute_by(Evidence& evidence, const Game& game, const std::string& failure) {
  evidence.refute({game.size()}, [&] { return Counterexample{failure, {exhibit("P", game)}}; });
}

}  // namespace

Evidence check_lemma_1(const Scope& scope, Unlike unlike) {
  const auto all = scope.catalogue.of_sizes(0, scope.most);
  return scope.for_each(all, [&](const Game& game, Evidence& evidence) {
    const Values& values = game.values;
    if (has(unlike == Unlike::followers ? values.followers : values.options, values.grundy())) {
      return;
    }
    ++evidence.cases;
    if (!values.weakly_canonical()) refute_by(evidence, game, "P is not weakly canonical");
  });
}

Evidence check_lemma_2(const Scope& scope, Posets posets) {
  const auto games = scope.catalogue.of_sizes(posets == Posets::nonempty ? 1 : 0, scope.most);
  return scope.for_each(games, [](const Game& game, Evidence& evidence) {
    ++evidence.cases;
    if (game.values.options == 0) refute_by(evidence, game, "P* is empty");
  });
}

Evidence check_height_bound(const Scope& scope, Measure measure) {
  return scope.for_each_nonempty([&](const Game& game, Evidence& evidence) {
    ++evidence.cases;
    const int bound = measure == Measure::height ? height_of(game.order) : width_of(game.order);
    if (size_of(game.values.options) >= bound) return;
    refute_by(evidence, game,
              fmt::format("|P*| is below the {}, {}",
                          measure == Measure::height ? "height" : "width", bound));
  });
}

Evidence check_size_bound(const Scope& scope, Bounded bounded) {
  return scope.for_each_nonempty([&](const Game& game, Evidence& evidence) {
    ++evidence.cases;
    NimberSet values = NimberSet::from_bits(game.values.options);
    if (bounded == Bounded::with_the_poset) values.insert(game.values.grundy());
    if (least_possible_size(values) <= game.order.size) return;
    refute_by(evidence, game, fmt::format("the value {} is not below |P|", values.values().back()));
  });
}

Evidence check_impossible_sets(const Scope& scope, Rule rule) {
  return scope.for_each_nonempty([&](const Game& game, Evidence& evidence) {
    ++evidence.cases;
    const Mask options = game.values.options;
    const Mask tested = rule == Rule::whole_set ? options : std::bit_floor(options);
    if (!why_impossible(NimberSet::from_bits(tested))) return;
    refute_by(evidence, game, "the rule excludes P*");
  });
}

}  // namespace pg::verify
