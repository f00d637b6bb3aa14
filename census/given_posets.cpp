#include "census/given_posets.hpp"

#include <algorithm>
#include <optional>
#include <string>

#include "census/plugin_trial.hpp"
#include "engine/poset/graph_properties.hpp"
#include "engine/poset/properties.hpp"
#include "engine/property/given_game.hpp"
#include "engine/solve/mask_solver.hpp"
#include "formats/digraph6.hpp"

namespace pg {
namespace {

// Less than a CensusRow, since one waits in memory for each poset.
struct GivenRow : RowKey {
  bool connected = false;
};

// Both give no row for a poset outside the class.
std::optional<GivenRow> row_by_masks(const SmallPoset& poset, const std::vector<Property>& by,
                                     const PosetClass& where, Play convention) {
  if (!where.contains(poset, convention)) return std::nullopt;
  GivenRow row = {{poset.size, {}, NimberSet::from_bits(play(poset, convention).options)}};
  for (const Property& property : by) {
    row.properties.push_back(property_value(property, poset, convention));
  }
  row.connected = is_connected(poset);
  return row;
}

std::optional<GivenRow> row_by_search(GivenGame& game, const std::vector<Property>& by,
                                      const PosetClass& where) {
  if (!where.contains(game)) return std::nullopt;
  GivenRow row = {{game.poset().size(), {}, game.solution().option_set()}};
  for (const Property& property : by) row.properties.push_back(property_value(property, game));
  row.connected = game.small() ? is_connected(*game.small()) : is_connected(game.poset());
  return row;
}

}  // namespace

decltype(StreamSteps::work) tally_work(Tally& tally, const std::vector<Property>& by,
                                       const PosetClass& where, Play play,
                                       const RecordParser& parse, std::size_t* last_line) {
  try_plugins(by, where, trial_size_for_given_posets, play);
  return [&, last_line](const PosetRecord& record, const SolveOptions& options,
                        const RunControl& control) -> Delivery {
    std::optional<GivenRow> row;
    const bool by_masks = parse.small && options.strategy == Strategy::automatic;
    if (const auto small = by_masks ? parse.small(record) : std::nullopt) {
      row = row_by_masks(*small, by, where, options.play);
    } else {
      const Poset poset = parse.poset(record);
      GivenGame game(poset, options, control);
      row = row_by_search(game, by, where);
    }
    // A waiting result holds its text and not its poset, which can be a million times larger.
    return [&, last_line, row = std::move(row)] {
      if (row) {
        RowCounts counts = {1, row->connected ? 1U : 0U};
        if (!tally.contains(*row)) counts.example = to_digraph6(parse.poset(record));
        tally.add(*row, counts);
      }
      if (last_line == nullptr) return;
      const std::string& text = record.text;
      *last_line =
          record.line + std::count(text.begin(), text.end(), '\n') - (text.ends_with('\n') ? 1 : 0);
    };
  };
}

}  // namespace pg
