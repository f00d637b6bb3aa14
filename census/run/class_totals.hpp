// How many posets a class has at each size, as far as that is published or quickly counted.
#pragma once

#include <cstdint>
#include <vector>

#include "engine/base/run_control.hpp"
#include "enumerate/poset_class.hpp"

namespace pg {

// From size 0, up to `largest` or an earlier size.
std::vector<std::uint64_t> class_totals(const PosetClass& posets, int largest,
                                        const RunControl& control = {});

}  // namespace pg
