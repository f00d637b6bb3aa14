// The properties of an order of any size. They share no code with their twins on masks.
#pragma once

#include "engine/poset/poset.hpp"

namespace pg {

int height_of(const Poset& poset);
int width_of(const Poset& poset);
int minimal_count(const Poset& poset);
int maximal_count(const Poset& poset);
int cover_count(const Poset& poset);
int relation_count(const Poset& poset);

// The empty poset counts as connected.
bool is_connected(const Poset& poset);
bool is_prime(const Poset& poset);
bool is_series_parallel(const Poset& poset);
bool is_graded(const Poset& poset);
bool is_lattice(const Poset& poset);
bool is_interval_order(const Poset& poset);

}  // namespace pg
