// The census table that a brute force made, without examples.
#pragma once

#include "census/table.hpp"
#include "formats/option_set.hpp"
#include "tests/support/program.hpp"

namespace pg::testing {

inline CensusRow counted_row(std::size_t size, const NimberSet& set, std::uint64_t posets,
                             std::uint64_t connected) {
  return {{size, {}, set}, {posets, connected}};
}

inline CensusTable brute_force_table(std::size_t largest) {
  CensusTable table;
  for (const auto& cells : data_rows("census_to_10.csv")) {
    if (std::stoul(cells[0]) > largest) break;
    table.rows.push_back(counted_row(std::stoul(cells[0]), parse_option_set("data", cells[1]),
                                     std::stoull(cells[2]), std::stoull(cells[3])));
  }
  return table;
}

}  // namespace pg::testing
