// Posets made from other posets. Each function throws TooManyElements, before any work, if the
// result would have more than max_elements.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engine/poset/poset.hpp"

namespace pg {

struct TooManyElements : InputError {
  using InputError::InputError;
};
void check_poset_size(std::uint64_t size);

// At most 14 factors can have two elements. More than this many would only lengthen the names.
inline constexpr std::size_t max_coordinates = 64;
// Throws InputError unless a Cartesian product can have so many factors.
void check_coordinates(std::size_t count);

Poset chain(std::size_t size);  // 0 < 1 < ...
Poset antichain(std::size_t size);

// The lexicographic sum: element q of `outer` gives way to factors[q], which may be empty.
// The result numbers the elements factor by factor.
Poset substitute(const Poset& outer, std::span<const Poset> factors);

Poset disjoint_sum(const Poset& first, const Poset& second);
Poset ordinal_sum(const Poset& lower, const Poset& upper);
// A copy of `inner` for each element of `outer`: the pair (a, b) is element a * inner.size() + b.
Poset lexicographic_product(const Poset& outer, const Poset& inner);
// The pairs, numbered in the same way and ordered coordinate by coordinate.
Poset cartesian_product(const Poset& first, const Poset& second);

// Each element is named by its operand's number, a dot, and its own name.
NamedPoset named_substitution(const Poset& outer, std::vector<NamedPoset> operands);
// The pair (a, b) is "a.b". Names with dots of their own can clash; then a's number stands for a.
NamedPoset named_product(const NamedPoset& outer, const NamedPoset& inner);
// A tuple is "(a,b,c)". Names with commas of their own can clash; then numbers stand for them all.
NamedPoset named_cartesian_product(std::span<const NamedPoset> factors);

}  // namespace pg
