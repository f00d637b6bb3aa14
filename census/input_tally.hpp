// A census of given posets, of any size and with repeats.
#pragma once

#include <functional>
#include <map>

#include "census/table.hpp"

namespace pg {

class InputTally {
 public:
  // `example` is called only for the first poset of a row.
  void add(std::size_t size, const NimberSet& option_set, bool connected,
           const std::function<Poset()>& example);

  CensusTable take_table();

 private:
  std::map<std::pair<std::size_t, NimberSet>, CensusRow> rows_;
};

}  // namespace pg
