// The table is by far the quickest for each position, so it is used if it fits, unless a trial
// shows that splitting or symmetry leaves out nearly all positions.
#include "engine/search/choice/search.hpp"

#include <cmath>

#include "engine/search/choice/survey.hpp"
#include "engine/search/choice/trials.hpp"
#include "engine/search/component_search.hpp"
#include "engine/search/position_table.hpp"
#include "engine/search/table_search.hpp"
#include "engine/search/too_large.hpp"

namespace pg {
namespace {

// With this many automorphisms, canonical forms pay even where a few trials suggest otherwise.
constexpr double many_symmetries = 100;
constexpr double table_move_seconds = 1.5e-9;
// The seconds given to a search that only mirror images can save.
constexpr double mirror_patience = 1;

TooManyPositions table_needs(const PrimeGame& game, const DownsetIndex& index) {
  return {index.all_downsets(),
          index.all_downsets() * static_cast<double>(table_entry_bytes(game.size()))};
}

bool table_fits(const PrimeGame& game, const DownsetIndex& index, const Budget& budget) {
  return table_needs(game, index).bytes <= static_cast<double>(budget.bytes_left());
}

// A position's key has a bit or more for each of its elements, and most have half of them.
double least_position_bytes(const PrimeGame& game) {
  return static_cast<double>(PositionTable::least_entry_bytes(game.size() / 2 / 64));
}

std::optional<SearchResult> search_depth_first(const PrimeGame& game, double patience,
                                               Budget& budget) {
  const bool symmetric = count_symmetries(game, budget) >= many_symmetries;
  return search_components(game, symmetric ? Strategy::symmetry : Strategy::automatic, patience,
                           budget);
}

// Until the memory is full, unless one wide level proves that it would be.
SearchResult search_without_table(const PrimeGame& game, Budget& budget) {
  constexpr double entry_bytes = PositionTable::least_entry_bytes(1);
  const double room = static_cast<double>(budget.bytes_left()) / entry_bytes;
  const double least = least_connected_classes(game, room, budget);
  // With too many positions, the only hope is that mirror images cancel nearly all of them.
  if (least <= room || game.play == Play::normal) {
    const double patience = least > room ? mirror_patience : HUGE_VAL;
    if (auto result = search_depth_first(game, patience, budget)) return std::move(*result);
  }
  throw TooManyPositions(least, least * entry_bytes, true);
}

SearchResult search_automatically(const PrimeGame& game, Budget& budget) {
  std::optional<SearchResult> tried;
  const auto attempt = [&](double patience) {
    return (tried = search_depth_first(game, patience, budget)).has_value();
  };
  const Trial trial{attempt, 100e-9, 4e-6};
  std::optional<DownsetIndex> index = index_between_trials(game, trial, budget);
  if (tried) return std::move(*tried);
  if (!index) return search_without_table(game, budget);

  const TooManyPositions needs = table_needs(game, *index);
  if (table_fits(game, *index, budget)) {
    const double seconds = needs.positions * game.size() / 2 * table_move_seconds;
    try_before_all_downsets(game, *index, seconds, trial, budget);
    if (tried) return std::move(*tried);
    try {
      return search_table(game, *index, budget);
    } catch (const OverBudget&) {
      // The table fitted, but not its working space. Components may need less.
    }
    index.reset();
    return search_without_table(game, budget);
  }
  const double room = static_cast<double>(budget.bytes_left()) / least_position_bytes(game);
  try {
    if (may_have_few_classes(game, *index, room, budget)) {
      index.reset();
      return search_without_table(game, budget);
    }
  } catch (const TooManyPositions&) {
    throw;
  } catch (const OverBudget&) {
    // The table's size is the one figure that is known.
  }
  throw TooManyPositions(needs);
}

}  // namespace

SearchResult search_prime(const PrimeGame& game, Strategy strategy, Budget& budget) {
  if (strategy == Strategy::automatic) return search_automatically(game, budget);
  if (strategy != Strategy::table)
    return search_components(game, strategy, HUGE_VAL, budget).value();
  const DownsetIndex index = demand_index(game, budget);
  if (!table_fits(game, index, budget)) throw table_needs(game, index);
  return search_table(game, index, budget);
}

}  // namespace pg
