// The checks. Each takes its hypothesis as a parameter, so that one piece of code both confirms a
// statement and refutes its weakened form. The first enumerator is always the true hypothesis.
#pragma once

#include "theory/verify/scope.hpp"

namespace pg::verify {

// poset_checks.cpp: statements about one poset.

enum class Unlike { followers, options };
Evidence check_lemma_1(const Scope& scope, Unlike unlike);

enum class Posets { nonempty, all };
Evidence check_lemma_2(const Scope& scope, Posets posets);

enum class Measure { height, width };
Evidence check_height_bound(const Scope& scope, Measure measure);

enum class Bounded { options, with_the_poset };
Evidence check_size_bound(const Scope& scope, Bounded bounded);

enum class Rule { whole_set, largest_value };
Evidence check_impossible_sets(const Scope& scope, Rule rule);

// sum_checks.cpp: statements about one factorisation.

enum class Pairs { as_stated, any_two_factors };
Evidence check_corollary_1(const Scope& scope, Pairs pairs);
Evidence check_theorem_1(const Scope& scope, Pairs pairs);

enum class Map { compressing, preserving };
Evidence check_observation_1(const Scope& scope, Map map);

enum class Zero { all_factors, maximal_factors };
Evidence check_corollary_3(const Scope& scope, Zero zero);

enum class Product { as_stated, any_value, any_option_set };
Evidence check_conjecture_1(const Scope& scope, Product product);

enum class Scales { powers_of_two, all };
Evidence check_scaled_factors(const Scope& scope, Scales scales);

// rule_checks.cpp: the rules of theory/sum_rules.hpp.

Evidence check_sum_rule(const Scope& scope, Pairs pairs);
Evidence check_ordinal_rule(const Scope& scope, Pairs pairs);
Evidence check_product_rule(const Scope& scope, Scales scales);

// replacement_checks.cpp: two posets that differ in one factor.

enum class Replaced { maximal, any, any_nonempty };
Evidence check_theorem_2(const Scope& scope, Replaced replaced);
Evidence check_theorem_3(const Scope& scope, Replaced replaced);
Evidence check_corollary_2(const Scope& scope, Replaced replaced);
Evidence check_converse_one_factor(const Scope& scope);

enum class Antichains { odd, all };
Evidence check_theorem_5(const Scope& scope, Antichains antichains);

enum class Under { every_chain, nothing };
Evidence check_converse_replaceable(const Scope& scope, Under under);

// theorem_4_checks.cpp: two posets over one quotient.

enum class Equal { option_sets, grundy_values };
Evidence check_theorem_4(const Scope& scope, Equal equal);
Evidence check_corollary_4(const Scope& scope, Equal equal);
Evidence check_converse_moves(const Scope& scope, Equal equal);

// False for all three. The last two also ask corresponding factors to share an option value.
enum class Quotients { all, larger, prime };
Evidence check_converse_conclusion(const Scope& scope, Quotients quotients);

}  // namespace pg::verify
