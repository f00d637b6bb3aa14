#include "census/given_posets.hpp"

#include <algorithm>
#include <optional>
#include <string>

#include "engine/poset/graph_properties.hpp"
#include "engine/solve/solver.hpp"
#include "formats/digraph6.hpp"

namespace pg {

decltype(StreamSteps::work) tally_work(Tally& tally, const std::vector<Property>& by,
                                       const PosetClass& where, const RecordParser& parse,
                                       std::size_t* last_line) {
  return [&, last_line](const PosetRecord& record, const SolveOptions& options,
                        const RunControl& control) -> Delivery {
    const Poset poset = parse(record);
    std::optional<CensusRow> row;
    const auto describe = [&](const auto& order) {
      if (!where.contains(order)) return;
      row = {{poset.size(), {}, solve(poset, options, control).option_set()}, {1}};
      for (std::size_t i = 0; i < by.size(); ++i) row->properties[i] = property_value(by[i], order);
      row->connected = is_connected(order) ? 1 : 0;
    };
    if (poset.size() <= max_small_size) {
      describe(SmallPoset::of(poset));
    } else {
      describe(poset);
    }
    // A waiting result holds its text and not its poset, which can be a million times larger.
    return [&, last_line, record, row = std::move(row)]() mutable {
      if (row) {
        if (!tally.contains(*row)) row->example = to_digraph6(parse(record));
        tally.add(*row, *row);
      }
      if (last_line == nullptr) return;
      const std::string& text = record.text;
      *last_line =
          record.line + std::count(text.begin(), text.end(), '\n') - (text.ends_with('\n') ? 1 : 0);
    };
  };
}

}  // namespace pg
