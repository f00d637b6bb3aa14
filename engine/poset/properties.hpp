// Properties of a small poset's order. The empty poset is treated as OEIS treats it.
#pragma once

#include "engine/poset/small_poset.hpp"

namespace pg {

int height_of(const SmallPoset& poset);
int width_of(const SmallPoset& poset);
int minimal_count(const SmallPoset& poset);
int maximal_count(const SmallPoset& poset);
int cover_count(const SmallPoset& poset);
int relation_count(const SmallPoset& poset);
int ideal_count(const SmallPoset& poset);

bool is_connected(const SmallPoset& poset);
bool is_prime(const SmallPoset& poset);
bool is_series_parallel(const SmallPoset& poset);
bool is_graded(const SmallPoset& poset);
bool is_lattice(const SmallPoset& poset);
bool is_interval_order(const SmallPoset& poset);

// Every other largest antichain lies below it.
Mask highest_largest_antichain(const SmallPoset& poset);

// Numbered from the other end, which is natural again.
SmallPoset dual_of(const SmallPoset& poset);

}  // namespace pg
