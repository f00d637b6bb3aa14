// A class of posets, as bounds on their properties.
#pragma once

#include <algorithm>
#include <array>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "engine/poset/properties.hpp"

namespace pg {

// Whole numbers, or truth values as 0 and 1. It may be empty.
struct Range {
  static constexpr int unbounded = std::numeric_limits<int>::max();

  int least = 0;
  int most = unbounded;

  static constexpr Range exactly(int value) { return {value, value}; }
  static constexpr Range at_most(int value) { return {0, value}; }

  constexpr bool contains(int value) const { return least <= value && value <= most; }
  constexpr Range operator&(Range other) const {
    return {std::max(least, other.least), std::min(most, other.most)};
  }
  bool operator==(const Range&) const = default;
};

class PosetClass {
 public:
  struct Bound {
    Property property;
    Range range;
    bool operator==(const Bound&) const = default;
  };

  // Each adds a condition to those so far. Without any, the class has all posets.
  PosetClass& require(Property property, Range range);
  PosetClass& require_connected(bool connected);

  bool has_conditions() const { return !bounds_.empty() || connected_; }
  // One for each property with a condition, in the order of the properties.
  const std::vector<Bound>& bounds() const { return bounds_; }
  Range range(Property property) const;
  std::optional<Range> connected() const { return connected_; }

  template <class AnyPoset>
  bool contains(const AnyPoset& poset) const {
    return std::all_of(bounds_.begin(), bounds_.end(),
                       [&](const Bound& bound) {
                         return bound.range.contains(property_value(bound.property, poset));
                       }) &&
           (!connected_ || connected_->contains(is_connected(poset)));
  }

  // The conditions in one spelling, whatever their order and form: {"height<=2", "lattice=true"}.
  // Tables and checkpoints store it.
  std::vector<std::string> conditions() const;
  // The same with blanks between them.
  std::string text() const;

  bool operator==(const PosetClass&) const = default;

 private:
  std::vector<Bound> bounds_;
  std::optional<Range> connected_;
};

}  // namespace pg
