// The option set of a sum or a product, from those of its parts.
#pragma once

#include <span>

#include "engine/poset/nimber_set.hpp"

namespace pg {

// Each part's options, xor the values of the others (Corollary 1).
NimberSet disjoint_sum_options(std::span<const NimberSet> parts);
// From the bottom up, each k gives the k-th value missing so far (Theorem 1).
NimberSet ordinal_sum_options(std::span<const NimberSet> parts);
// Each a gives length * a + j for all j < length. That is right for the product with a chain whose
// length is a power of two (Conjecture 1).
NimberSet chain_product_options(const NimberSet& outer, Nimber length);

}  // namespace pg
