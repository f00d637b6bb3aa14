// Statements about two posets that differ in one factor. The rest of a factorisation is fixed, and
// every poset that fits is put in the hole.
#include <fmt/format.h>

#include "theory/verify/checks.hpp"

namespace pg::verify {
namespace {

// Something that two replacements may have in common.
struct Invariant {
  bool of_factor;  // or of the whole poset
  bool is_value;   // or the option set

  Mask of(const Values& factor, const Values& whole) const {
    const Values& values = of_factor ? factor : whole;
    return is_value ? values.grundy() : values.options;
  }

  // "G(A) = 1", "B0* = {1}"
  std::string text(char poset, const LexicographicSum& whole, int hole) const {
    const std::string name = of_factor ? fmt::format("{}{}", poset, hole) : std::string(1, poset);
    const Mask result = of(whole.factors[hole]->values, play(whole.sum()));
    return is_value ? fmt::format("G({}) = {}", name, result)
                    : fmt::format("{}* = {}", name, set_text(result));
  }
};

constexpr Invariant factor_value{.of_factor = true, .is_value = true};
constexpr Invariant factor_options{.of_factor = true, .is_value = false};
constexpr Invariant whole_value{.of_factor = false, .is_value = true};
constexpr Invariant whole_options{.of_factor = false, .is_value = false};

// Calls check(context, hole, the posets that fit the hole, evidence) for each context.
template <class Check>
Evidence for_each_replacement(const Scope& scope, Replaced replaced, const Check& check) {
  const int least = replaced == Replaced::any_nonempty ? 1 : 0;
  return scope.for_each_nonempty([&](const Game& quotient, Evidence& evidence) {
    for (int hole = 0; hole < quotient.size(); ++hole) {
      if (replaced == Replaced::maximal && quotient.order.above(hole) != 0) continue;
      for_each_context(scope.catalogue, quotient, hole, scope.most - 1, [&](const auto& context) {
        const auto fitting = scope.catalogue.of_sizes(least, scope.most - context.size());
        check(context, hole, fitting, evidence);
      });
    }
  });
}

// "Two replacements that agree in `given` agree in `claimed`."
Evidence check_implication(const Scope& scope, Replaced replaced, Invariant given,
                           Invariant claimed) {
  const auto check = [&](const LexicographicSum& context, int hole, std::span<const Game> fitting,
                         Evidence& evidence) {
    const auto describe = [&](const LexicographicSum& a, const LexicographicSum& b) {
      return Counterexample{fmt::format("{} and {}, but {} and {}", given.text('A', a, hole),
                                        given.text('B', b, hole), claimed.text('A', a, hole),
                                        claimed.text('B', b, hole)),
                            {exhibit("A", a), exhibit("B", b)}};
    };
    Agreement<LexicographicSum> agreement(evidence);
    for (const Game& factor : fitting) {
      const LexicographicSum whole = context.with(hole, factor);
      const Values values = play(whole.sum());
      agreement.add(given.of(factor.values, values), claimed.of(factor.values, values), whole,
                    describe);
    }
  };
  return for_each_replacement(scope, replaced, check);
}

}  // namespace

Evidence check_theorem_2(const Scope& scope, Replaced replaced) {
  return check_implication(scope, replaced, factor_value, whole_value);
}

Evidence check_theorem_3(const Scope& scope, Replaced replaced) {
  return check_implication(scope, replaced, whole_value, factor_value);
}

// An equivalence speaks of every pair of replacements, whether their values agree or not.
Evidence check_corollary_2(const Scope& scope, Replaced replaced) {
  Evidence both = check_theorem_2(scope, replaced);
  both.add(check_theorem_3(scope, replaced));
  const auto count_pairs = [](const LexicographicSum&, int, std::span<const Game> fitting,
                              Evidence& evidence) {
    evidence.cases += fitting.size() * (fitting.size() - 1) / 2;
  };
  both.cases = for_each_replacement(scope, replaced, count_pairs).cases;
  return both;
}

Evidence check_converse_one_factor(const Scope& scope) {
  return check_implication(scope, Replaced::any_nonempty, whole_options, factor_options);
}

Evidence check_theorem_5(const Scope& scope, Antichains antichains) {
  const Game point = Game::antichain(1);
  std::vector<Game> replacements;
  for (int size = 2; size <= scope.most; ++size) {
    if (size % 2 == 1 || antichains == Antichains::all) {
      replacements.push_back(Game::antichain(size));
    }
  }
  return scope.for_each_nonempty([&](const Game& seed, Evidence& evidence) {
    for (const Game& replacement : replacements) {
      if (seed.size() - 1 + replacement.size() > scope.most) break;
      for (int e = 0; e < seed.size(); ++e) {
        const LexicographicSum grown = LexicographicSum(seed, point).with(e, replacement);
        ++evidence.cases;
        if (play(grown.sum()).options == seed.values.options) continue;
        evidence.refute({grown.size(), seed.size()}, [&] {
          return Counterexample{"A* and B* differ", {exhibit("A", seed), exhibit("B", grown)}};
        });
      }
    }
  });
}

// Two posets that can replace each other everywhere can do so under chains. Option values are below
// `most`, so by the proof chains of fewer than `most` elements tell any two option sets apart.
Evidence check_converse_replaceable(const Scope& scope, Under under) {
  const Game two_levels = Game::chain(2);
  std::vector<Game> chains{Game::chain(0)};
  for (int size = 1; size < scope.most && under == Under::every_chain; ++size) {
    chains.push_back(Game::chain(size));
  }

  const std::span<const Game> games = scope.catalogue.of_sizes(0, scope.most);
  constexpr int value_bits = std::bit_width(unsigned{max_game_size});
  static_assert(value_bits * max_catalogue_size <= 64);
  std::vector<std::uint64_t> values_under_chains(games.size());
  Evidence evidence = scope.for_each(games, [&](const Game& game, Evidence&) {
    std::uint64_t& packed = values_under_chains[&game - games.data()];
    for (const Game& chain : chains) {
      const WidePoset sum = LexicographicSum(two_levels, game).with(1, chain).sum();
      packed = packed << value_bits | play(sum).grundy();
    }
  });

  Agreement<Game> agreement(evidence);
  const auto describe = [](const Game& a, const Game& b) {
    return Counterexample{"A* and B* differ", {exhibit("A", a), exhibit("B", b)}};
  };
  for (std::size_t i = 0; i < games.size(); ++i) {
    agreement.add(values_under_chains[i], games[i].values.options, games[i], describe);
  }
  return evidence;
}

}  // namespace pg::verify
