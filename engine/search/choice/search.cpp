// The table is by far the quickest for each position, so it is used if it fits, unless a trial
// shows that splitting or symmetry leaves out nearly all positions.
#include "engine/search/choice/search.hpp"

#include <cmath>

#include "engine/base/tuning.hpp"
#include "engine/search/choice/attempts.hpp"
#include "engine/search/choice/survey.hpp"
#include "engine/search/choice/trials.hpp"
#include "engine/search/component_search.hpp"
#include "engine/search/position_table.hpp"
#include "engine/search/table_search.hpp"

namespace pg {
namespace {

class ValueSearches {
 public:
  ValueSearches(const PrimeGame& game, Budget& budget)
      : game_(game), budget_(budget), attempts_(budget) {}

  SearchResult run(Strategy strategy) {
    if (strategy == Strategy::automatic) {
      choose();
    } else if (strategy != Strategy::table) {
      attempts_.run([&] { return search_components(game_, strategy, HUGE_VAL, budget_); });
    } else if (const DownsetIndex index = demand_index(game_, budget_); table_fits(index)) {
      by_table(index);
    }
    return attempts_.take_answer();
  }

 private:
  void choose() {
    const Trial trial{[this](double patience) { return depth_first(patience); },
                      tuning::component_move_seconds, tuning::symmetry_move_seconds};
    std::optional<DownsetIndex> index = index_between_trials(game_, trial, budget_);
    if (index && table_fits(*index)) {
      const double seconds = index->all_downsets() * game_.size() / 2 * tuning::table_move_seconds;
      try_before_all_downsets(game_, *index, seconds, trial, budget_);
      by_table(*index);
    } else if (index && !may_have_few_classes(game_, *index, room_for_positions(), budget_)) {
      return;
    }
    index.reset();
    if (!attempts_.answered()) without_table();
  }

  // Rules the table out if it does not.
  bool table_fits(const DownsetIndex& index) {
    const double positions = index.all_downsets();
    const double bytes = positions * static_cast<double>(table_entry_bytes(game_.size()));
    if (bytes <= static_cast<double>(budget_.bytes_left())) return true;
    attempts_.rule_out({Shortage::Kind::about, positions, bytes, budget_});
    return false;
  }

  // A position's key has a bit or more for each of its elements, and most have half of them.
  double room_for_positions() const {
    return static_cast<double>(budget_.bytes_left()) /
           static_cast<double>(PositionTable::least_entry_bytes(game_.size() / 2 / 64));
  }

  void by_table(const DownsetIndex& index) {
    attempts_.run([&] { return search_table(game_, index, budget_); });
  }

  bool depth_first(double patience) {
    return attempts_.run([&] {
      const bool symmetric = count_symmetries(game_, budget_) >= tuning::many_symmetries;
      return search_components(game_, symmetric ? Strategy::symmetry : Strategy::automatic,
                               patience, budget_);
    });
  }

  // Until the memory is full, unless one wide level proves that it would be.
  void without_table() {
    constexpr double entry_bytes = PositionTable::least_entry_bytes(1);
    const double room = static_cast<double>(budget_.bytes_left()) / entry_bytes;
    const double least = least_connected_classes(game_, room, budget_);
    if (least <= room) {
      depth_first(HUGE_VAL);
      return;
    }
    attempts_.rule_out({Shortage::Kind::at_least, least, least * entry_bytes, budget_});
    // The only hope is that mirror images cancel nearly all positions.
    if (game_.play == Play::normal) depth_first(tuning::mirror_patience);
  }

  const PrimeGame& game_;
  Budget& budget_;
  Attempts<SearchResult> attempts_;
};

}  // namespace

SearchResult search_prime(const PrimeGame& game, Strategy strategy, Budget& budget) {
  return ValueSearches(game, budget).run(strategy);
}

}  // namespace pg
