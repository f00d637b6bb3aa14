#include "census/table.hpp"

#include "formats/digraph6.hpp"

namespace pg {

Poset to_poset(const Example& example) {
  const auto* const generated = std::get_if<SmallPoset>(&example);
  return generated != nullptr ? to_poset(*generated)
                              : poset_from_digraph6(std::get<std::string>(example));
}

std::string to_digraph6(const Example& example) {
  const auto* const generated = std::get_if<SmallPoset>(&example);
  return generated != nullptr ? to_digraph6(*generated) : std::get<std::string>(example);
}

void PosetCounts::add(const CensusRow& row) {
  posets = checked_sum(posets, row.posets);
  connected = checked_sum(connected, row.connected);
  labelled = checked_sum(labelled, row.labelled);
}

}  // namespace pg
