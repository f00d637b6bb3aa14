// The sieve takes every down-set, but only nanoseconds for each. So it is used wherever they can be
// numbered, unless a trial shows that the depth-first search leaves out nearly all of them.
#include "engine/search/choice/outcome_search.hpp"

#include <cmath>

#include "engine/base/tuning.hpp"
#include "engine/search/choice/attempts.hpp"
#include "engine/search/choice/search.hpp"
#include "engine/search/choice/trials.hpp"
#include "engine/search/sieve/sieve.hpp"
#include "engine/search/winner/winner_search.hpp"

namespace pg {
namespace {

using WinningMoves = std::vector<Element>;

// Very roughly: it is the moves of one chain that the sieve makes at once.
double sieve_seconds(const PrimeGame& game, const DownsetIndex& index) {
  const double chain = static_cast<double>(game.size()) / static_cast<double>(index.chain_count());
  return index.all_downsets() *
         std::max(tuning::least_sieve_seconds, tuning::sieve_chain_seconds / (chain * chain));
}

class OutcomeSearches {
 public:
  OutcomeSearches(const PrimeGame& game, Budget& budget)
      : game_(game), budget_(budget), attempts_(budget) {}

  WinningMoves run(Strategy strategy) {
    if (strategy == Strategy::automatic) choose();
    if (strategy == Strategy::table) by_sieve(demand_index(game_, budget_), Forecast::none);
    if (strategy == Strategy::symmetry) depth_first(HUGE_VAL);
    return attempts_.take_answer();
  }

 private:
  void choose() {
    const Trial trial{[this](double patience) { return depth_first(patience); },
                      tuning::winner_move_seconds, tuning::winner_symmetry_move_seconds};
    if (std::optional<DownsetIndex> index = index_between_trials(game_, trial, budget_)) {
      try_before_all_downsets(game_, *index, sieve_seconds(game_, *index), trial, budget_);
      if (!attempts_.answered()) by_sieve(std::move(*index), Forecast::stops);
    }
    // The sieve may have lacked only working space, of which this search needs next to none.
    if (!attempts_.need_is_known()) depth_first(HUGE_VAL);
  }

  // Fewer chains are worth a larger diagram, up to a share of the sieve's own time.
  void by_sieve(DownsetIndex index, Forecast forecast) {
    check_room_for_sieve(index, budget_);
    if (const ChainCover chains = cut_into_chains(game_, ChainShape::long_chains);
        chains.size() < index.chain_count()) {
      const double patience = sieve_seconds(game_, index) / 2;
      if (auto better = DownsetIndex::build(game_, chains, patience, budget_))
        index = std::move(*better);
    }
    attempts_.run([&] {
      return search_sieve(game_, index, sieve_sizes_for(index, budget_), forecast, budget_);
    });
  }

  bool depth_first(double patience) {
    return attempts_.run([&] { return search_winner(game_, patience, budget_); });
  }

  const PrimeGame& game_;
  Budget& budget_;
  Attempts<WinningMoves> attempts_;
};

WinningMoves outcome_by_components(const PrimeGame& game, Budget& budget) {
  const SearchResult searched = search_prime(game, Strategy::components, budget);
  WinningMoves winning;
  for (Element e = 0; e < game.size(); ++e) {
    if (game.guard[e] == 0 && searched.move_values[e] == 0) winning.push_back(e);
  }
  return winning;
}

}  // namespace

std::vector<Element> search_outcome(const PrimeGame& game, Strategy strategy, Budget& budget) {
  if (strategy == Strategy::components) return outcome_by_components(game, budget);
  return OutcomeSearches(game, budget).run(strategy);
}

}  // namespace pg
