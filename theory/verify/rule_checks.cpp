// The three rules that build new option sets from old.
#include <fmt/format.h>

#include "theory/sum_rules.hpp"
#include "theory/verify/checks.hpp"

namespace pg::verify {
namespace {

NimberSet options_of(const Game& game) { return NimberSet::from_bits(game.values.options); }

void expect_options(Evidence& evidence, const LexicographicSum& whole, const NimberSet& expected) {
  ++evidence.cases;
  const Mask options = play(whole.sum()).options;
  if (expected.bits() == options) return;
  evidence.refute({whole.size()}, [&] {
    return Counterexample{fmt::format("P* = {}, not {}", set_text(options), to_string(expected)),
                          {exhibit("P", whole)}};
  });
}

Evidence check_rule(const Scope& scope, Pairs pairs, const Game& stated,
                    NimberSet (*rule)(std::span<const NimberSet>)) {
  const auto quotients = scope.catalogue.of_sizes(2, 2);
  return scope.for_each(quotients, [&](const Game& quotient, Evidence& evidence) {
    if (pairs == Pairs::as_stated && quotient.order != stated.order) return;
    for_each_factorisation(
        scope.catalogue, quotient, scope.most, [&](const LexicographicSum& whole) {
          const std::array parts = {options_of(*whole.factors[0]), options_of(*whole.factors[1])};
          expect_options(evidence, whole, rule(parts));
        });
  });
}

}  // namespace

Evidence check_sum_rule(const Scope& scope, Pairs pairs) {
  return check_rule(scope, pairs, Game::antichain(2), disjoint_sum_options);
}

Evidence check_ordinal_rule(const Scope& scope, Pairs pairs) {
  return check_rule(scope, pairs, Game::chain(2), ordinal_sum_options);
}

Evidence check_product_rule(const Scope& scope, Scales scales) {
  std::vector<Game> chains;
  for (int length = 2; length <= std::min(scope.most, max_small_size);
       length += scales == Scales::all ? 1 : length) {
    chains.push_back(Game::chain(length));
  }
  return scope.for_each_nonempty([&](const Game& outer, Evidence& evidence) {
    for (const Game& inner : chains) {
      if (outer.size() * inner.size() > scope.most) break;
      expect_options(evidence, LexicographicSum(outer, inner),
                     chain_product_options(options_of(outer), inner.size()));
    }
  });
}

}  // namespace pg::verify
