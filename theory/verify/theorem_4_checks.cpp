// Statements about two posets over one quotient: Theorem 4, its corollary and its converses.
#include <fmt/format.h>

#include <map>

#include "engine/poset/properties.hpp"
#include "theory/verify/checks.hpp"

namespace pg::verify {
namespace {

// Calls visit(factorisation, its values, class) for each factorisation over the quotient. Two have
// the same class exactly when they are equal, in the given sense, factor by factor.
template <class Visit>
void for_each_classified(const Scope& scope, const Game& quotient, Equal equal,
                         const Visit& visit) {
  std::map<std::array<Mask, max_catalogue_size>, std::uint64_t> classes;
  for_each_factorisation(scope.catalogue, quotient, scope.most, [&](const LexicographicSum& whole) {
    std::array<Mask, max_catalogue_size> invariants{};
    for (int q = 0; q < quotient.size(); ++q) {
      const Values& values = whole.factors[q]->values;
      invariants[q] = equal == Equal::option_sets ? values.options : values.grundy();
    }
    visit(whole, play(whole.sum()), classes.try_emplace(invariants, classes.size()).first->second);
  });
}

struct FactorMove {
  int size() const { return whole.size(); }

  LexicographicSum whole;
  int factor;
  int element;  // of the whole poset
  int in_factor;
  int in_whole;  // the values that it leaves
};

template <class Visit>
void for_each_move(const LexicographicSum& whole, const Values& values, const Visit& visit) {
  FactorMove move{whole, 0, 0, 0, 0};
  for (; move.factor < whole.factor_count(); ++move.factor) {
    const Game& factor = *whole.factors[move.factor];
    for (int e = 0; e < factor.size(); ++e, ++move.element) {
      move.in_factor = factor.values.of_move[e];
      move.in_whole = values.of_move[move.element];
      visit(move);
    }
  }
}

Counterexample describe_moves(const FactorMove& a, const FactorMove& b) {
  return {fmt::format("the moves {} of A and {} of B leave {} and {} in A{} and B{}, but {} and {} "
                      "in A and B",
                      a.element, b.element, a.in_factor, b.in_factor, a.factor, b.factor,
                      a.in_whole, b.in_whole),
          {exhibit("A", a.whole), exhibit("B", b.whole)}};
}

// "Moves in corresponding factors that agree in `given` agree in `claimed`."
Evidence check_moves(const Scope& scope, Equal equal, int FactorMove::*given,
                     int FactorMove::*claimed) {
  return scope.for_each_nonempty([&](const Game& quotient, Evidence& evidence) {
    Agreement<FactorMove> agreement(evidence);
    const auto add_moves = [&](const LexicographicSum& whole, const Values& values, auto kind) {
      for_each_move(whole, values, [&](const FactorMove& move) {
        const auto key = (kind * max_catalogue_size + move.factor) * max_game_size + move.*given;
        agreement.add(key, move.*claimed, move, describe_moves);
      });
    };
    for_each_classified(scope, quotient, equal, add_moves);
  });
}

bool theorem_4_concludes(const std::vector<FactorMove>& of_a, const std::vector<FactorMove>& of_b) {
  for (const FactorMove& a : of_a) {
    for (const FactorMove& b : of_b) {
      if (a.factor == b.factor && a.in_factor == b.in_factor && a.in_whole != b.in_whole) {
        return false;
      }
    }
  }
  return true;
}

// The first factor whose option sets in A and B meet the condition.
template <class Condition>
std::optional<int> find_factor(const LexicographicSum& a, const LexicographicSum& b,
                               const Condition& condition) {
  for (int q = 0; q < a.factor_count(); ++q) {
    if (condition(a.factors[q]->values.options, b.factors[q]->values.options)) return q;
  }
  return std::nullopt;
}

}  // namespace

Evidence check_theorem_4(const Scope& scope, Equal equal) {
  return check_moves(scope, equal, &FactorMove::in_factor, &FactorMove::in_whole);
}

Evidence check_converse_moves(const Scope& scope, Equal equal) {
  return check_moves(scope, equal, &FactorMove::in_whole, &FactorMove::in_factor);
}

Evidence check_corollary_4(const Scope& scope, Equal equal) {
  const auto describe = [](const LexicographicSum& a, const LexicographicSum& b) {
    return Counterexample{"A* and B* differ", {exhibit("A", a), exhibit("B", b)}};
  };
  return scope.for_each_nonempty([&](const Game& quotient, Evidence& evidence) {
    Agreement<LexicographicSum> agreement(evidence);
    const auto add = [&](const LexicographicSum& whole, const Values& values, auto kind) {
      agreement.add(kind, values.options, whole, describe);
    };
    for_each_classified(scope, quotient, equal, add);
  });
}

// This hypothesis is not transitive, so every pair is tried. Counterexamples come early.
Evidence check_converse_conclusion(const Scope& scope, Quotients quotients) {
  const auto disjoint = [](Mask a, Mask b) { return (a & b) == 0; };
  return scope.for_each_nonempty([&](const Game& quotient, Evidence& evidence) {
    if (quotients == Quotients::larger && quotient.size() == 1) return;
    if (quotients == Quotients::prime && !is_prime(quotient.order)) {
      return;
    }
    std::vector<std::vector<FactorMove>> earlier;
    for_each_factorisation(scope.catalogue, quotient, scope.most, [&](const LexicographicSum& b) {
      std::vector<FactorMove> of_b;
      for_each_move(b, play(b.sum()), [&](const FactorMove& move) { of_b.push_back(move); });
      for (const std::vector<FactorMove>& of_a : earlier) {
        const LexicographicSum& a = of_a.front().whole;
        if (quotients != Quotients::all && find_factor(a, b, disjoint)) continue;
        if (!theorem_4_concludes(of_a, of_b)) continue;
        ++evidence.cases;
        const std::optional<int> unequal = find_factor(a, b, std::not_equal_to());
        if (!unequal) continue;
        evidence.refute({b.size(), a.size()}, [&] {
          return Counterexample{
              fmt::format("the conclusion of Theorem 4 holds, but A{0}* and B{0}* differ",
                          *unequal),
              {exhibit("A", a), exhibit("B", b)}};
        });
      }
      earlier.push_back(std::move(of_b));
    });
  });
}

}  // namespace pg::verify
