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

GivenRow row_of_small(int size, OptionMask options, bool connected) {
  return {{static_cast<std::size_t>(size), {}, NimberSet::from_bits(options)}, connected};
}

struct TallyWork {
  Delivery operator()(const PosetRecord& record, const SolveOptions& options,
                      const RunControl& control) const {
    const bool by_masks = parse.small && options.strategy == Strategy::automatic;
    if (const auto small = by_masks ? parse.small(record) : std::nullopt)
      return solve_by_masks(record, *small, options.play);
    const Poset poset = parse.poset(record);
    GivenGame game(poset, options, control);
    return solve_by_search(record, game);
  }

  Delivery solve_by_masks(const PosetRecord& record, const SmallPoset& poset,
                          Play convention) const {
    if (!where.contains(poset, convention)) return passing_over(record);
    const int size = poset.size;
    const OptionMask options = play(poset, convention).options;
    const bool connected = is_connected(poset);
    // Small enough to need no memory of its own.
    if (by.empty())
      return [=, this, &record] { add(record, row_of_small(size, options, connected)); };
    GivenRow row = row_of_small(size, options, connected);
    for (const Property& property : by) {
      row.properties.push_back(property_value(property, poset, convention));
    }
    return adding(record, std::move(row));
  }

  Delivery solve_by_search(const PosetRecord& record, GivenGame& game) const {
    if (!where.contains(game)) return passing_over(record);
    GivenRow row = {{game.poset().size(), {}, game.solution().option_set()}};
    for (const Property& property : by) row.properties.push_back(property_value(property, game));
    row.connected = game.small() ? is_connected(*game.small()) : is_connected(game.poset());
    return adding(record, std::move(row));
  }

  // A waiting result holds its text and not its poset, which can be a million times larger.
  Delivery adding(const PosetRecord& record, GivenRow row) const {
    return [this, &record, row = std::move(row)] { add(record, row); };
  }

  Delivery passing_over(const PosetRecord& record) const {
    return [this, &record] { note_line(record); };
  }

  void add(const PosetRecord& record, const GivenRow& row) const {
    RowCounts counts = {1, row.connected ? 1U : 0U};
    if (!tally.contains(row)) counts.example = to_digraph6(parse.poset(record));
    tally.add(row, counts);
    note_line(record);
  }

  void note_line(const PosetRecord& record) const {
    if (last_line == nullptr) return;
    const std::string& text = record.text;
    *last_line =
        record.line + std::count(text.begin(), text.end(), '\n') - (text.ends_with('\n') ? 1 : 0);
  }

  Tally& tally;
  const std::vector<Property>& by;
  const PosetClass& where;
  const RecordParser& parse;
  std::size_t* last_line;
};

}  // namespace

decltype(StreamSteps::work) tally_work(Tally& tally, const std::vector<Property>& by,
                                       const PosetClass& where, Play play,
                                       const RecordParser& parse, std::size_t* last_line) {
  try_plugins(by, where, trial_size_for_given_posets, play);
  return TallyWork{tally, by, where, parse, last_line};
}

}  // namespace pg
