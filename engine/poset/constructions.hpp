// Posets made from other posets. Each function throws InputError, before any work, if the result
// would have more than max_elements.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engine/poset/poset.hpp"

namespace pg {

void check_poset_size(std::uint64_t size);

Poset chain(std::size_t size);  // 0 < 1 < ...
Poset antichain(std::size_t size);

// The lexicographic sum: element q of `outer` gives way to factors[q], which may be empty.
// The result numbers the elements factor by factor.
Poset substitute(const Poset& outer, std::span<const Poset> factors);

Poset disjoint_sum(const Poset& first, const Poset& second);
Poset ordinal_sum(const Poset& lower, const Poset& upper);
// A copy of `inner` for each element of `outer`: the pair (a, b) is element a * inner.size() + b.
Poset lexicographic_product(const Poset& outer, const Poset& inner);

// Each element is named by its operand's number, a dot, and its own name.
NamedPoset named_substitution(const Poset& outer, std::vector<NamedPoset> operands);
// The pair (a, b) is "a.b". Names with dots of their own can clash; then a's number stands for a.
NamedPoset named_product(const NamedPoset& outer, const NamedPoset& inner);

}  // namespace pg
