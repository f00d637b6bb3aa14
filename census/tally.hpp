// A census's counts so far. Tallies add up to the same result in any order and any grouping.
#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <unordered_map>
#include <utility>
#include <vector>

#include "census/table.hpp"
#include "engine/poset/properties.hpp"
#include "engine/solve/plain_solver.hpp"

namespace pg {

struct RowKey {
  std::uint8_t size = 0;
  std::array<std::uint8_t, property_names.size()> properties{};  // zero past those asked for
  OptionMask options = 0;

  auto operator<=>(const RowKey&) const = default;
};

struct RowCounts {
  std::uint64_t posets = 0;
  std::uint64_t connected = 0;
  Count labelled = 0;
  SmallPoset example;  // the one that precedes all others

  bool operator==(const RowCounts&) const = default;
};

using TallyRows = std::vector<std::pair<RowKey, RowCounts>>;

class Tally {
 public:
  // Throws CheckError if a count overflows, as only those of a forged checkpoint could.
  void add(const RowKey& key, const RowCounts& counts);
  void add(const TallyRows& rows);

  std::uint64_t posets() const { return posets_; }
  // In the order of the table.
  TallyRows rows() const;

  bool operator==(const Tally&) const = default;

 private:
  struct Hash {
    std::size_t operator()(const RowKey& key) const noexcept;
  };

  std::unordered_map<RowKey, RowCounts, Hash> rows_;
  std::uint64_t posets_ = 0;
};

}  // namespace pg
