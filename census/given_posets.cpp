#include "census/given_posets.hpp"

#include <algorithm>
#include <optional>
#include <string>

#include "engine/poset/graph_properties.hpp"
#include "engine/solve/mask_solver.hpp"
#include "engine/solve/solver.hpp"
#include "formats/digraph6.hpp"

namespace pg {

decltype(StreamSteps::work) tally_work(Tally& tally, const std::vector<Property>& by,
                                       const PosetClass& where, const RecordParser& parse,
                                       std::size_t* last_line) {
  return [&, last_line](const PosetRecord& record, const SolveOptions& options,
                        const RunControl& control) -> Delivery {
    std::optional<CensusRow> row;
    const auto describe = [&](const auto& order, std::size_t size, const auto& option_set) {
      if (!where.contains(order)) return;
      row = {{size, {}, option_set()}, {1}};
      for (std::size_t i = 0; i < by.size(); ++i) row->properties[i] = property_value(by[i], order);
      row->connected = is_connected(order) ? 1 : 0;
    };
    const bool by_masks = parse.small && options.strategy == Strategy::automatic;
    if (const auto small = by_masks ? parse.small(record) : std::nullopt) {
      describe(*small, small->size,
               [&] { return NimberSet::from_bits(play(*small, options.play).options); });
    } else {
      const Poset poset = parse.poset(record);
      const auto option_set = [&] { return solve(poset, options, control).option_set(); };
      if (poset.size() <= max_small_size) {
        describe(SmallPoset::of(poset), poset.size(), option_set);
      } else {
        describe(poset, poset.size(), option_set);
      }
    }
    // A waiting result holds its text and not its poset, which can be a million times larger.
    return [&, last_line, row = std::move(row)]() mutable {
      if (row) {
        if (!tally.contains(*row)) row->example = to_digraph6(parse.poset(record));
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
