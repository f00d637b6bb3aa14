// Finds the posets of one size that have a given option set.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "engine/solve/plain_solver.hpp"

namespace pg {

// The first `limit` in the order of generation, whatever the threads; it stops once it has them.
// `on_progress` gets the number of posets of this size examined so far, one call at a time.
std::vector<SmallPoset> posets_with_option_set(
    int size, OptionMask set, std::size_t limit,
    const std::function<void(std::uint64_t examined)>& on_progress = {});

}  // namespace pg
