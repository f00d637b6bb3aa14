// The result of a census, as the rows of its table.
#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "engine/base/count.hpp"
#include "engine/poset/nimber_set.hpp"
#include "engine/poset/play_convention.hpp"
#include "engine/poset/small_poset.hpp"
#include "enumerate/poset_class.hpp"

namespace pg {

// What the posets of a row have in common.
struct RowKey {
  std::size_t size = 0;
  std::vector<PropertyValue> properties{};  // as the table orders them
  NimberSet option_set{};

  auto operator<=>(const RowKey&) const = default;
};

// A generated poset, or a given one as digraph6 in its own labelling.
using Example = std::variant<SmallPoset, std::string>;

Poset to_poset(const Example& example);
std::string to_digraph6(const Example& example);

struct RowCounts {
  std::uint64_t posets = 0;
  std::uint64_t connected = 0;
  Count labelled = 0;
  Example example{};

  bool operator==(const RowCounts&) const = default;
};

struct CensusRow : RowKey, RowCounts {
  const RowKey& key() const { return *this; }
  bool operator==(const CensusRow&) const = default;
};

using CensusRows = std::vector<CensusRow>;

// Rows added together.
struct PosetCounts {
  Count posets = 0;
  Count connected = 0;
  Count labelled = 0;  // 0 unless the table has that column

  void add(const CensusRow& row);
};

struct CensusTable {
  std::vector<Property> by;
  bool labelled = false;
  CensusRows rows;  // in the order of their keys
  PosetClass where{};
  Play play = Play::normal;
  std::string totals{};  // its own_totals, if it is a whole census that the published ones miss

  bool operator==(const CensusTable&) const = default;
};

}  // namespace pg
