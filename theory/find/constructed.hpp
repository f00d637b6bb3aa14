// Witnesses beyond the sizes that can be enumerated.
#pragma once

#include <functional>

#include "theory/symmetric/symmetric_search.hpp"

namespace pg {

// The smallest known poset with the set. If there is none, and the query gives time for it, a
// search of symmetric posets. Throws NoSuchPoset if the set is impossible.
SymmetricResult construct_witness(const SymmetricQuery& query, const RunControl& control = {});

// The smallest known poset of each set within 0..largest_value that has one, in the sets' order.
void for_each_known_witness(int largest_value, const std::function<void(const Witness&)>& visit,
                            const RunControl& control = {});

}  // namespace pg
