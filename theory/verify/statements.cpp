#include "theory/verify/statements.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/base/errors.hpp"
#include "theory/verify/checks.hpp"

namespace pg::verify {
namespace {

template <class Hypothesis>
Claim claim(Evidence (*check)(const Scope&, Hypothesis), Hypothesis hypothesis,
            std::string_view text) {
  return {text, [=](const Scope& scope) { return check(scope, hypothesis); }};
}

std::vector<Statement> make_statements() {
  const Claim theorem_2_anywhere = claim(check_theorem_2, Replaced::any,
                                         "replacing any factor by one of equal value keeps G(P)");
  const Claim product_of_any_value = claim(check_conjecture_1, Product::any_value,
                                           "Conjecture 1 holds for every weakly canonical B");
  constexpr int product_reach = max_game_size / max_catalogue_size;
  return {
      {"corollary-1", claim(check_corollary_1, Pairs::as_stated, "G(A + B) = G(A) xor G(B)"),
       claim(check_corollary_1, Pairs::any_two_factors,
             "the value of any two factors is their xor")},
      {"theorem-1",
       claim(check_theorem_1, Pairs::as_stated, "G(A : B) is the G(B)-th value missing from A*"),
       claim(check_theorem_1, Pairs::any_two_factors, "Theorem 1 holds for any two factors")},
      {"lemma-1",
       claim(check_lemma_1, Unlike::followers,
             "if no follower has the value G(P), P is weakly canonical"),
       claim(check_lemma_1, Unlike::options,
             "if no option has the value G(P), P is weakly canonical")},
      {"observation-1",
       claim(check_observation_1, Map::compressing,
             "an order compressing map stays so after any move"),
       claim(check_observation_1, Map::preserving,
             "an order preserving map compresses after any move")},
      {"theorem-2",
       claim(check_theorem_2, Replaced::maximal,
             "replacing a maximal factor by one of equal value keeps G(P)"),
       theorem_2_anywhere},
      {"theorem-3",
       claim(check_theorem_3, Replaced::maximal,
             "if replacing a maximal factor keeps G(P), the values are equal"),
       claim(check_theorem_3, Replaced::any,
             "if replacing any factor keeps G(P), the values are equal")},
      {"corollary-2", claim(check_corollary_2, Replaced::maximal, "Theorems 2 and 3 together"),
       claim(check_corollary_2, Replaced::any, "Corollary 2 holds for any factor")},
      {"corollary-3",
       claim(check_corollary_3, Zero::all_factors, "if every factor has value 0, so has P"),
       claim(check_corollary_3, Zero::maximal_factors,
             "if every maximal factor has value 0, so has P")},
      {"lemma-2", claim(check_lemma_2, Posets::nonempty, "P* is empty only for the empty poset"),
       claim(check_lemma_2, Posets::all, "P* is never empty")},
      {"theorem-4",
       claim(check_theorem_4, Equal::option_sets,
             "moves equal in factors of equal option sets are equal in the whole"),
       claim(check_theorem_4, Equal::grundy_values, "Theorem 4 holds for factors of equal values")},
      {"corollary-4",
       claim(check_corollary_4, Equal::option_sets,
             "equal option sets factor by factor give A* = B*"),
       claim(check_corollary_4, Equal::grundy_values,
             "equal values factor by factor give A* = B*")},
      {"theorem-5",
       claim(check_theorem_5, Antichains::odd, "replacing an element by an odd antichain keeps P*"),
       claim(check_theorem_5, Antichains::all, "replacing an element by any antichain keeps P*")},
      {"conjecture-1",
       claim(check_conjecture_1, Product::as_stated,
             "G(A * B - (a,b)) = 2^k G(A - a) + G(B - b) if B* = {0 ... 2^k-1}"),
       product_of_any_value, product_reach},
      {"scaled-factors",
       claim(check_scaled_factors, Scales::powers_of_two,
             "m = 2^k divides out of weakly canonical factors whose values it divides"),
       claim(check_scaled_factors, Scales::all,
             "any m divides out of weakly canonical factors whose values it divides")},
      {"converse-moves",
       claim(check_converse_moves, Equal::option_sets,
             "in Theorem 4, moves equal in the whole are equal in the factors"),
       claim(check_converse_moves, Equal::grundy_values,
             "converse-moves holds for factors of equal values")},
      {"converse-replaceable",
       claim(check_converse_replaceable, Under::every_chain,
             "posets that replace each other everywhere have equal option sets"),
       claim(check_converse_replaceable, Under::nothing,
             "posets that replace each other at the top have equal option sets")},
      {"height-bound",
       claim(check_height_bound, Measure::height, "|P*| is at least the height of P"),
       claim(check_height_bound, Measure::width, "|P*| is at least the width of P")},
      {"size-bound",
       claim(check_size_bound, Bounded::options, "every option has a value below |P|"),
       claim(check_size_bound, Bounded::with_the_poset, "P and its options have values below |P|")},
      {"impossible-sets",
       claim(check_impossible_sets, Rule::whole_set,
             "if v is the only value in P*, then v is 0 or 1"),
       claim(check_impossible_sets, Rule::largest_value,
             "if v is the largest value in P*, then v is 0 or 1")},

      {"theorem-2-without-maximality", theorem_2_anywhere},
      {"theorem-2-without-maximality-nonempty",
       claim(check_theorem_2, Replaced::any_nonempty,
             "replacing any factor by a non-empty one of equal value keeps G(P)")},
      {"conjecture-1-without-power-of-two", product_of_any_value, std::nullopt, product_reach},
      {"conjecture-1-without-weakly-canonical",
       claim(check_conjecture_1, Product::any_option_set,
             "Conjecture 1 holds for every B of value 2^k"),
       std::nullopt, product_reach},
      {"converse-conclusion",
       claim(check_converse_conclusion, Quotients::all,
             "Theorem 4's conclusion forces equal option sets in the factors")},
      {"converse-conclusion-larger-quotient",
       claim(
           check_converse_conclusion, Quotients::larger,
           "converse-conclusion holds if |Q| > 1 and corresponding factors share an option value")},
      {"converse-conclusion-prime-quotient", claim(check_converse_conclusion, Quotients::prime,
                                                   "converse-conclusion holds if Q is prime and "
                                                   "corresponding factors share an option value")},
      {"converse-one-factor",
       {"if A and B differ in one factor and A* = B*, those factors have equal option sets",
        check_converse_one_factor}},

      {"sum-rule",
       claim(check_sum_rule, Pairs::as_stated, "(A + B)* joins A* xor G(B) and B* xor G(A)"),
       claim(check_sum_rule, Pairs::any_two_factors, "sum-rule holds for any two factors")},
      {"ordinal-rule",
       claim(check_ordinal_rule, Pairs::as_stated,
             "(A : B)* is A* and the k-th value missing from it, for each k in B*"),
       claim(check_ordinal_rule, Pairs::any_two_factors, "ordinal-rule holds for any two factors")},
      {"product-rule",
       claim(check_product_rule, Scales::powers_of_two,
             "(A * chain(m))* = {m a + j : a in A*, j < m} if m = 2^k"),
       claim(check_product_rule, Scales::all, "product-rule holds for every m"), product_reach},
  };
}

}  // namespace

std::span<const Statement> statements() {
  static const std::vector<Statement> all = make_statements();
  return all;
}

const Statement& statement_named(std::string_view name) {
  std::vector<std::string_view> names;
  for (const Statement& statement : statements()) {
    if (statement.name == name) return statement;
    names.push_back(statement.name);
  }
  throw InputError(
      fmt::format("'{}' is not a statement; use one of {}", name, fmt::join(names, ", ")));
}

StatementVerdict check_statement(const Statement& statement, Form form, const Catalogue& catalogue,
                                 const RunControl& control) {
  const bool weaken = form == Form::weakened && statement.weakened;
  const Claim& checked = weaken ? *statement.weakened : statement.claim;
  const int most = statement.reach * catalogue.up_to();
  const std::string things = fmt::format("posets for {}", statement.name);
  StatementVerdict verdict{checked.text, statement.is_true() && !weaken, 0, {}};
  for (int size = verdict.expected_to_hold ? most : 0; size <= most; ++size) {
    verdict.elements = size;
    verdict.evidence = control.run([&] {
      return checked.check({catalogue, size, control, things});
    });
    if (verdict.evidence.counterexample) break;
  }
  return verdict;
}

}  // namespace pg::verify
