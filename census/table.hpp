// The result of a census, as the rows of its table.
#pragma once

#include <cstdint>
#include <vector>

#include "engine/base/count.hpp"
#include "engine/poset/nimber_set.hpp"
#include "engine/poset/poset.hpp"
#include "engine/poset/properties.hpp"

namespace pg {

struct CensusRow {
  std::size_t size = 0;
  std::vector<int> properties;  // one for each of the table's property columns
  NimberSet option_set;
  std::uint64_t posets = 0;
  std::uint64_t connected = 0;
  Poset example;
  Count labelled = 0;

  bool operator==(const CensusRow&) const = default;
};

struct CensusTable {
  std::vector<Property> by;
  bool labelled = false;
  std::vector<CensusRow> rows;  // ordered by size, then properties, then option set

  bool operator==(const CensusTable&) const = default;
};

}  // namespace pg
