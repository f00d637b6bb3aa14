// Every poset of one size, once up to isomorphism, handed to a function.
#pragma once

#include <functional>
#include <vector>

#include "engine/poset/small_poset.hpp"

namespace pg {

using PosetVisitor = std::function<void(const SmallPoset&)>;

// Throws InputError unless posets of this size can be generated. The functions below call it.
void require_small(int size);

// On the calling thread, in a fixed order.
void for_each_poset(int size, const PosetVisitor& visit);

// On all threads of the current oneTBB arena, in no fixed order.
void for_each_poset_in_parallel(int size, const PosetVisitor& visit);

// In the order of for_each_poset. For small sizes: there are 2.6 million posets on 10 elements.
std::vector<SmallPoset> all_posets(int size);

}  // namespace pg
