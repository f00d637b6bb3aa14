// Statements about one factorisation, tried on each.
#include <fmt/format.h>

#include "theory/verify/checks.hpp"

namespace pg::verify {
namespace {

void refute_by(Evidence& evidence, const LexicographicSum& whole, const std::string& failure) {
  evidence.refute({whole.size()}, [&] { return Counterexample{failure, {exhibit("P", whole)}}; });
}

void expect_value(Evidence& evidence, const LexicographicSum& whole, int expected) {
  ++evidence.cases;
  const int value = play(whole.sum()).grundy();
  if (value == expected) return;
  refute_by(evidence, whole, fmt::format("G(P) = {}, not {}", value, expected));
}

// Compares the value of each sum of two factors over `stated` with a formula.
Evidence check_formula(const Scope& scope, Pairs pairs, const Game& stated,
                       int (*formula)(const Values& first, const Values& second)) {
  const auto quotients = scope.catalogue.of_sizes(2, 2);
  return scope.for_each(quotients, [&](const Game& quotient, Evidence& evidence) {
    if (pairs == Pairs::as_stated && quotient.order != stated.order) return;
    for_each_factorisation(
        scope.catalogue, quotient, scope.most, [&](const LexicographicSum& whole) {
          expect_value(evidence, whole,
                       formula(whole.factors[0]->values, whole.factors[1]->values));
        });
  });
}

// Whether x < y exactly when f(x) < f(y), for all x and y of the position in different factors.
bool compresses(const LexicographicSum& map, const WidePoset& order, Mask position) {
  std::array<int, max_game_size> image{};
  for (int q = 0, e = 0; q < map.factor_count(); ++q) {
    for (int left = map.factors[q]->size(); left > 0; --left) image[e++] = q;
  }
  for (const int y : members(position)) {
    const Mask below_image = map.quotient->order.below[image[y]];
    for (const int x : members(position)) {
      if (image[x] != image[y] && has(order.below[y], x) != has(below_image, image[x]))
        return false;
    }
  }
  return true;
}

// With G(B) in place of 2^k, so that the formulas can be tried on any B.
void check_product(const Game& outer, const Game& inner, Evidence& evidence) {
  const LexicographicSum product(outer, inner);
  const Values values = play(product.sum());
  const int scale = inner.values.grundy();
  ++evidence.cases;
  const auto expect = [&](int value, int expected, const auto& position) {
    if (value == expected) return;
    evidence.refute({product.size()}, [&] {
      return Counterexample{
          fmt::format("G({}) = {}, not {}", position(), value, expected),
          {exhibit("A", outer), exhibit("B", inner), exhibit("A * B", product.sum())}};
    });
  };
  expect(values.grundy(), outer.values.grundy() * scale, [] { return "A * B"; });
  for (int a = 0; a < outer.size(); ++a) {
    for (int b = 0; b < inner.size(); ++b) {
      expect(values.of_move[a * inner.size() + b],
             scale * outer.values.of_move[a] + inner.values.of_move[b],
             [&] { return fmt::format("A * B - ({},{})", a, b); });
    }
  }
}

// chains[c] is the chain of c elements.
void check_scaling(const LexicographicSum& whole, int scale, std::span<const Game> chains,
                   Evidence& evidence) {
  LexicographicSum reduced = whole;
  for (int q = 0; q < whole.factor_count(); ++q) {
    const Values& factor = whole.factors[q]->values;
    if (!factor.weakly_canonical() || factor.grundy() % scale != 0) return;
    reduced.factors[q] = &chains[factor.grundy() / scale];
  }
  ++evidence.cases;
  const Values values = play(whole.sum());
  const Values reduced_values = play(reduced.sum());
  for (int q = 0; q < whole.factor_count(); ++q) {
    for (int e = 0; e < whole.factors[q]->size(); ++e) {
      const int local = whole.factors[q]->values.of_move[e];
      const int move = whole.first_element(q) + e;
      const int expected =
          scale * reduced_values.of_move[reduced.first_element(q) + local / scale] + local % scale;
      if (values.of_move[move] == expected) continue;
      refute_by(evidence, whole,
                fmt::format("with m = {}, G(P - {}) = {}, not {}", scale, move,
                            values.of_move[move], expected));
    }
  }
}

}  // namespace

Evidence check_corollary_1(const Scope& scope, Pairs pairs) {
  return check_formula(scope, pairs, Game::antichain(2),
                       [](const Values& a, const Values& b) { return a.grundy() ^ b.grundy(); });
}

Evidence check_theorem_1(const Scope& scope, Pairs pairs) {
  return check_formula(scope, pairs, Game::chain(2), [](const Values& a, const Values& b) {
    Mask missing = ~a.options;
    for (int k = b.grundy(); k > 0; --k) missing &= missing - 1;
    return lowest(missing);
  });
}

// The weakened map keeps its factors but none of the relations between them.
Evidence check_observation_1(const Scope& scope, Map map) {
  return scope.for_each_nonempty([&](const Game& quotient, Evidence& evidence) {
    const Game true_quotient =
        map == Map::compressing ? quotient : Game::antichain(quotient.size());
    for_each_factorisation(
        scope.catalogue, quotient, scope.most, [&](const LexicographicSum& claimed) {
          LexicographicSum whole = claimed;
          whole.quotient = &true_quotient;
          const WidePoset order = whole.sum();
          for (int move = 0; move < order.size; ++move) {
            ++evidence.cases;
            if (compresses(claimed, order, order.after(move))) continue;
            evidence.refute({order.size}, [&] {
              return Counterexample{
                  fmt::format("the map of P's factors to Q does not compress P - {}", move),
                  {exhibit("P", whole), exhibit("Q", quotient)}};
            });
          }
        });
  });
}

Evidence check_corollary_3(const Scope& scope, Zero zero) {
  return scope.for_each_nonempty([&](const Game& quotient, Evidence& evidence) {
    for_each_factorisation(
        scope.catalogue, quotient, scope.most, [&](const LexicographicSum& whole) {
          for (int q = 0; q < quotient.size(); ++q) {
            const bool must_be_zero = zero == Zero::all_factors || quotient.order.above(q) == 0;
            if (must_be_zero && whole.factors[q]->values.grundy() != 0) return;
          }
          expect_value(evidence, whole, 0);
        });
  });
}

Evidence check_conjecture_1(const Scope& scope, Product product) {
  std::vector<const Game*> inners;
  for (const Game& inner : scope.catalogue.of_sizes(1, scope.most)) {
    const bool power_of_two = std::has_single_bit(static_cast<unsigned>(inner.values.grundy()));
    if ((power_of_two || product == Product::any_value) &&
        (inner.values.weakly_canonical() || product == Product::any_option_set)) {
      inners.push_back(&inner);
    }
  }
  return scope.for_each_nonempty([&](const Game& outer, Evidence& evidence) {
    for (const Game* inner : inners) {
      if (outer.size() * inner->size() > scope.most) break;
      check_product(outer, *inner, evidence);
    }
  });
}

Evidence check_scaled_factors(const Scope& scope, Scales scales) {
  std::vector<Game> chains;
  for (int size = 0; size <= scope.most; ++size) chains.push_back(Game::chain(size));
  return scope.for_each_nonempty([&](const Game& quotient, Evidence& evidence) {
    for (int scale = 2; scale * quotient.size() <= scope.most;
         scale += scales == Scales::all ? 1 : scale) {
      for_each_factorisation(
          scope.catalogue, quotient, scope.most,
          [&](const LexicographicSum& whole) { check_scaling(whole, scale, chains, evidence); });
    }
  });
}

}  // namespace pg::verify
