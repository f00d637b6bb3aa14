// The properties by which a census can be split. The empty poset is treated as OEIS treats it.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/poset/small_poset.hpp"

namespace pg {

enum class Property : std::uint8_t {
  height,
  width,
  minimal,
  maximal,
  covers,
  prime,
  series_parallel,
  graded,
  lattice,
  interval_order,
};

inline constexpr std::array<std::string_view, 10> property_names = {
    "height", "width",           "minimal", "maximal", "covers",
    "prime",  "series-parallel", "graded",  "lattice", "interval-order"};

constexpr std::string_view name_of(Property property) {
  return property_names[static_cast<std::size_t>(property)];
}
constexpr std::optional<Property> property_named(std::string_view name) {
  for (std::size_t i = 0; i < property_names.size(); ++i) {
    if (property_names[i] == name) return static_cast<Property>(i);
  }
  return std::nullopt;
}
constexpr bool is_true_or_false(Property property) { return property >= Property::prime; }
// A value as tables spell it.
inline std::string property_text(Property property, int value) {
  if (is_true_or_false(property)) return value != 0 ? "true" : "false";
  return std::to_string(value);
}

// A number of at most 64; 1 and 0 stand for true and false.
int property_value(Property property, const SmallPoset& poset);

bool is_connected(const SmallPoset& poset);

// Every other largest antichain lies below it.
Mask highest_largest_antichain(const SmallPoset& poset);

}  // namespace pg
