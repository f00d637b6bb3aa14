// The number of posets with each option set, |{P : P* = S}|, with sets down and sizes across.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "report/tables/summary.hpp"

namespace pg {

// What the tables of sets and the plots show.
struct Shown {
  std::set<NimberSet> sets{};  // none stands for the usual ones
  std::size_t least_size = 0;
  std::size_t most_size = max_elements;

  bool has_size(std::size_t size) const { return least_size <= size && size <= most_size; }
};

struct SetTable {
  struct Row {
    NimberSet set;
    std::vector<Count> posets;  // for each of the sizes
  };

  std::string name;  // "option_sets", "option_sets_connected", "option_sets_height_2"
  PosetClass where;
  std::vector<std::size_t> sizes;  // those of the summary
  std::vector<Row> rows;           // the sets that occur, as binary numbers ascend
  std::vector<Count> totals{};     // of all sets, shown or not
  bool has_chosen_sets = false;
  std::size_t least_size = 0;  // smaller ones are not shown

  // A chosen set gets a row even if it does not occur.
  SetTable only(const Shown& shown) const;
  // Removes the sets with a larger value, and gives their totals if there were any.
  std::optional<std::vector<Count>> keep_values_up_to(Nimber largest);
};

SetTable table_of_all(const CensusSummary& summary);
SetTable table_of_connected(const CensusSummary& summary);
// Those two, and one for each value of each property. A count such as "ideals" can have thousands
// of values, and gets none if it has more than this.
inline constexpr std::size_t most_tabulated_values = 128;
std::vector<SetTable> set_tables(const CensusSummary& summary);

}  // namespace pg
