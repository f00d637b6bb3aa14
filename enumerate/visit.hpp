// Every poset of one size, once up to isomorphism, handed to a function.
#pragma once

#include <vector>

#include "engine/base/run_control.hpp"
#include "engine/poset/small_poset.hpp"
#include "enumerate/orderly_tree.hpp"

namespace pg {

// Throws InputError unless posets of this size can be generated. The functions below call it.
void require_small(int size);

// Those at or below the node in hand, in order.
void visit_descendants(OrderlyTree& tree, int size, const PosetVisitor& visit);

// On the calling thread, in a fixed order.
void for_each_poset(int size, const PosetVisitor& visit);

// On all threads, in no fixed order.
void for_each_poset_in_parallel(int size, const PosetVisitor& visit,
                                const RunControl& control = {});

// In the order of for_each_poset. For small sizes: there are 2.6 million posets on 10 elements.
std::vector<SmallPoset> all_posets(int size);

}  // namespace pg
