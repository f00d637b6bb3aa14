// How many posets a class has at each size, as far as that is published or quickly counted.
#pragma once

#include <cstdint>
#include <vector>

#include "engine/base/run_control.hpp"
#include "enumerate/poset_class.hpp"

namespace pg {

// From size 0, up to `largest` or an earlier size. None if the class cannot be tested.
std::vector<std::uint64_t> class_totals(const PosetClass& posets, Play play, int largest,
                                        const RunControl& control = {});

}  // namespace pg
