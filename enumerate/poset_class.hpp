// A class of posets, as bounds on their properties.
#pragma once

#include <algorithm>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "engine/property/property.hpp"

namespace pg {

// Whole numbers, or truth values as 0 and 1. It may be empty.
struct Range {
  static constexpr PropertyValue lowest = std::numeric_limits<PropertyValue>::min();
  static constexpr PropertyValue unbounded = std::numeric_limits<PropertyValue>::max();

  PropertyValue least = lowest;
  PropertyValue most = unbounded;

  static constexpr Range exactly(PropertyValue value) { return {value, value}; }
  static constexpr Range at_most(PropertyValue value) { return {lowest, value}; }

  constexpr bool contains(PropertyValue value) const { return (least <= value) & (value <= most); }
  constexpr Range operator&(Range other) const {
    return {std::max(least, other.least), std::min(most, other.most)};
  }
  bool operator==(const Range&) const = default;
};

// All that the property can be.
inline Range range_of(const Property& property) {
  return property.is_plugin() ? Range{} : Range{0};
}

class PosetClass {
 public:
  struct Bound {
    Property property;
    Range range;
    std::vector<PropertyValue> excluded{};  // ascending, and strictly inside the range

    bool allows(PropertyValue value) const {
      if (excluded.empty()) return range.contains(value);
      return range.contains(value) && !std::ranges::binary_search(excluded, value);
    }
    bool operator==(const Bound&) const = default;
  };

  // Each adds a condition to those so far. Without any, the class has all posets.
  PosetClass& require(const Property& property, Range range);
  PosetClass& exclude(const Property& property, PropertyValue value);
  PosetClass& require_connected(bool connected);

  bool has_conditions() const { return !bounds_.empty() || connected_; }
  // One for each property with a condition, in the order of the properties.
  const std::vector<Bound>& bounds() const { return bounds_; }
  Range range(const Property& property) const;
  std::optional<Range> connected() const { return connected_; }

  // False if it was read from a table or a checkpoint, and has a condition on a plug-in's property.
  bool can_be_tested() const;
  // The larger class that has no such conditions.
  PosetClass without_plugins() const;

  // Some properties depend on the play.
  bool contains(const SmallPoset& poset, Play play) const;
  bool contains(GivenGame& game) const;

  // The conditions in one spelling, whatever their order and form: {"height<=2", "lattice=true"}.
  // Tables and checkpoints store it.
  std::vector<std::string> conditions() const;
  // The same with blanks between them.
  std::string text() const;

  bool operator==(const PosetClass&) const = default;

 private:
  Bound& bound_on(const Property& property);

  std::vector<Bound> bounds_;
  std::optional<Range> connected_;
};

}  // namespace pg
