// Conditions on a poset, as data.
#pragma once

#include <span>
#include <string_view>
#include <variant>

#include "engine/poset/nimber_set.hpp"
#include "engine/poset/properties.hpp"
#include "engine/solve/mask_solver.hpp"

namespace pg {

struct HasProperty {
  Property property;
  int value;
};
struct IsConnected {
  bool value;
};
struct HasGrundy {
  int value;
};
struct HasOptionSet {
  NimberSet value;
};

using Condition = std::variant<HasProperty, IsConnected, HasGrundy, HasOptionSet>;

// Reads "height=3". Throws an InputError that starts with `where`.
Condition parse_condition(std::string_view where, std::string_view text);

// Whether any of them needs the game solved.
bool concern_the_game(std::span<const Condition> conditions);

// Each tests the conditions of its kind, and passes over the others.
bool order_meets(std::span<const Condition> conditions, const SmallPoset& poset);
bool options_meet(std::span<const Condition> conditions, OptionMask options);

}  // namespace pg
