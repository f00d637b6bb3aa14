// The first cut of a block of grandchildren: the rows that twins alone allow. It is vector code.
#pragma once

#include <span>

#include "engine/poset/small_poset.hpp"
#include "enumerate/lanes.hpp"

namespace pg {

// masks[i] is for b = rows[i], and gets those of `children` for which y's row is packed in each
// pair of twins that x leaves together. The a's are the first block of `rows`.
void admit_packed_rows(const SmallSet* rows, Mask twins, Lanes children, std::span<RowMasks> masks);

}  // namespace pg
