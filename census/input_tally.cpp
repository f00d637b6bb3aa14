#include "census/input_tally.hpp"

namespace pg {

void InputTally::add(std::size_t size, const NimberSet& option_set, bool connected,
                     const std::function<Poset()>& example) {
  CensusRow& row = rows_[{size, option_set}];
  if (row.posets == 0) row = {size, {}, option_set, 0, 0, example()};
  ++row.posets;
  if (connected) ++row.connected;
}

CensusTable InputTally::take_table() {
  CensusTable table;
  for (auto& entry : rows_) table.rows.push_back(std::move(entry.second));
  rows_.clear();
  return table;
}

}  // namespace pg
