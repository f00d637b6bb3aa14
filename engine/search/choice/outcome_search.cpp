// The sieve takes every down-set, but only nanoseconds for each. So it is used wherever they can be
// numbered, unless a trial shows that the depth-first search leaves out nearly all of them.
#include "engine/search/choice/outcome_search.hpp"

#include "engine/search/choice/search.hpp"
#include "engine/search/choice/trials.hpp"
#include "engine/search/sieve/sieve.hpp"
#include "engine/search/too_large.hpp"
#include "engine/search/winner/winner_search.hpp"
#include "engine/search/workers.hpp"

namespace pg {
namespace {

using WinningMoves = std::vector<Element>;

// Very roughly: it is the moves of one chain that the sieve makes at once.
double sieve_seconds(const PrimeGame& game, const DownsetIndex& index) {
  const double chain = static_cast<double>(game.size()) / static_cast<double>(index.chain_count());
  return index.all_downsets() * std::max(1e-9, 250e-9 / (chain * chain));
}

// Fewer chains are worth a larger diagram, up to a share of the sieve's own time.
WinningMoves sieve_by_fewest_chains(const PrimeGame& game, DownsetIndex index, Forecast forecast,
                                    Budget& budget) {
  check_room_for_sieve(index, budget);
  if (const ChainCover chains = cut_into_chains(game, ChainShape::long_chains);
      chains.size() < index.chain_count()) {
    const double patience = sieve_seconds(game, index) / 2;
    if (auto better = DownsetIndex::build(game, chains, patience, budget))
      index = std::move(*better);
  }
  WinningMoves moves;
  halving_threads(
      [&] { moves = search_sieve(game, index, sieve_sizes_for(index, budget), forecast, budget); });
  return moves;
}

WinningMoves outcome_automatically(const PrimeGame& game, Budget& budget) {
  std::optional<WinningMoves> tried;
  const auto attempt = [&](double patience) {
    return (tried = search_winner(game, patience, budget)).has_value();
  };
  const Trial trial{attempt, 30e-9, 200e-9};
  std::optional<DownsetIndex> index = index_between_trials(game, trial, budget);
  if (index) try_before_all_downsets(game, *index, sieve_seconds(game, *index), trial, budget);
  if (tried) return std::move(*tried);
  try {
    if (index) return sieve_by_fewest_chains(game, std::move(*index), Forecast::stops, budget);
  } catch (const TooManyPositions&) {
    throw;
  } catch (const OverBudget&) {
    // The other search needs next to no working space.
  }
  return search_winner(game, budget);
}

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
  if (strategy == Strategy::automatic) return outcome_automatically(game, budget);
  if (strategy == Strategy::components) return outcome_by_components(game, budget);
  if (strategy == Strategy::symmetry) return search_winner(game, budget);
  return sieve_by_fewest_chains(game, demand_index(game, budget), Forecast::none, budget);
}

}  // namespace pg
