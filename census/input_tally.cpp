#include "census/input_tally.hpp"

namespace pg {

bool is_connected(const Poset& poset) {
  if (poset.size() == 0) return true;
  ElementSet unreached = poset.elements();
  unreached.erase(0);
  for (std::vector<Element> pending = {0}; !pending.empty();) {
    const Element e = pending.back();
    pending.pop_back();
    const ElementSet next = (poset.above(e) | poset.below(e)) & unreached;
    unreached -= next;
    for (const Element neighbour : next) pending.push_back(neighbour);
  }
  return unreached.empty();
}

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
