// Stops a census whose plug-in tells nearly all posets apart, before its table fills the memory.
#pragma once

#include <cstddef>
#include <span>
#include <unordered_set>
#include <vector>

#include "engine/property/property.hpp"

namespace pg {

// For each property from a plug-in, among the posets of one size.
inline constexpr std::size_t most_distinct_values = 1'000'000;

class DistinctValues {
 public:
  DistinctValues(std::vector<Property> by, int size);

  bool watches_any() const { return !seen_.empty(); }
  // Takes the properties of a row. Throws ResourceError once one has had too many values.
  void note(std::span<const PropertyValue> values);

 private:
  std::vector<Property> by_;
  int size_;
  std::vector<std::unordered_set<PropertyValue>> seen_;
};

}  // namespace pg
