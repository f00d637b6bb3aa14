#include "engine/search/outcome_search.hpp"

#include "engine/search/search.hpp"
#include "engine/search/sieve/sieve.hpp"

namespace pg {

std::vector<Element> search_outcome(const PrimeGame& game, Strategy strategy, Budget& budget) {
  if (strategy == Strategy::automatic || strategy == Strategy::table) {
    if (const auto index = DownsetIndex::build(game, budget, 1ULL << 40)) {
      return search_sieve(game, *index, sieve_sizes_for(*index), budget);
    }
  }
  const SearchResult searched = search_prime(game, strategy, budget);
  std::vector<Element> winning;
  for (Element e = 0; e < game.size(); ++e) {
    if (game.guard[e] == 0 && searched.move_values[e] == 0) winning.push_back(e);
  }
  return winning;
}

}  // namespace pg
