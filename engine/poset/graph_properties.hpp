// The properties of a poset of any size. They share no code with their twins on masks.
#pragma once

#include "engine/poset/poset.hpp"
#include "engine/poset/properties.hpp"

namespace pg {

// 1 and 0 stand for true and false.
int property_value(Property property, const Poset& poset);

// The empty poset counts as connected.
bool is_connected(const Poset& poset);

}  // namespace pg
