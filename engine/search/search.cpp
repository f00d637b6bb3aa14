// The table is by far the quickest for each position, so it is used unless it does not fit, or
// splitting or symmetry would leave out nearly all positions.
#include "engine/search/search.hpp"

#include <cmath>
#include <map>
#include <random>

#include "engine/poset/bit_matrix.hpp"
#include "engine/search/canonical_form.hpp"
#include "engine/search/component_search.hpp"
#include "engine/search/position_table.hpp"
#include "engine/search/splitter.hpp"
#include "engine/search/table_search.hpp"

namespace pg {
namespace {

// The cost of a move in each search, in units of a move in the table.
constexpr double component_move_cost = 100;
constexpr double symmetry_move_cost = 5000;
// Below this many moves, some hundredths of a second, the table is not worth a second thought.
constexpr double few_table_moves = 5e7;
constexpr int connectivity_samples = 400;
// With this many automorphisms, canonical forms pay even where a few trials suggest otherwise.
constexpr double many_symmetries = 100;

// Very many count as infinitely many, and those of a poset too large for nauty as one.
double symmetries_of(const PrimeGame& game, Budget& budget) {
  if (game.size() > CanonicalForm::max_size) return 1;
  const auto count = CanonicalForm(game, budget).symmetries(game.order.elements().words());
  return count ? static_cast<double>(*count) : HUGE_VAL;
}

bool table_is_quickest(const PrimeGame& game, const DownsetIndex& index, Budget& budget) {
  if (static_cast<double>(index.count()) * game.size() / 2 < few_table_moves) return true;
  const Splitter splitter(game);
  std::mt19937_64 random(game.size());
  int connected = 0;
  for (int i = 0; i < connectivity_samples; ++i) {
    if (splitter.components(index.downset(random() % index.count())).size() == 1) ++connected;
  }
  const double share = static_cast<double>(connected) / connectivity_samples;
  return share * component_move_cost >= 1 &&
         share * symmetry_move_cost >= symmetries_of(game, budget);
}

// A lower bound on the connected down-sets up to isomorphism. Take a component B of the levels
// below k, and the elements of level k over it. Any set of these extends B to such a down-set, and
// two extensions are isomorphic only by exchanging twins and by an automorphism of B.
double least_connected_classes(const PrimeGame& game, double enough, Budget& budget) {
  std::map<std::uint32_t, std::vector<Element>> levels;
  for (Element e = 0; e < game.size(); ++e) levels[game.level[e]].push_back(e);
  const Splitter splitter(game);
  CanonicalForm forms(game, budget);
  double least = 1;
  ElementSet lower_levels(game.size());
  for (const auto& [number, level] : levels) {
    const bool wide = static_cast<double>(level.size()) > std::log2(enough);
    for (const ElementSet& base : wide ? splitter.components(lower_levels) : BitMatrix()) {
      std::map<ElementSet, int> twins;
      ElementSet over_base(game.size());
      for (const Element e : base) over_base |= game.upper_covers[e];
      for (const Element e : over_base) {
        const ElementSet& covers = game.lower_covers[e];
        if (game.level[e] == number && covers.is_subset_of(base)) ++twins[covers];
      }
      double extensions = 1;
      for (const auto& group : twins) extensions = std::min(extensions * (group.second + 1), 1e300);
      if (extensions <= enough || base.size() > CanonicalForm::max_size) continue;
      if (const auto symmetries = forms.symmetries(base.words())) {
        least = std::max(least, extensions / static_cast<double>(*symmetries));
      }
    }
    for (const Element e : level) lower_levels.insert(e);
  }
  return least;
}

}  // namespace

SearchResult search_prime(const PrimeGame& game, Strategy strategy, Budget& budget) {
  const bool automatic = strategy == Strategy::automatic;
  if (automatic || strategy == Strategy::table) {
    const std::uint64_t room = budget.bytes_left() / table_entry_bytes(game.size());
    const std::optional<DownsetIndex> index = DownsetIndex::build(game, budget, room);
    if (index && (!automatic || table_is_quickest(game, *index, budget))) {
      try {
        return search_table(game, *index, budget);
      } catch (const OverBudget&) {
        // The table fitted, but not the threads' working space. Components may need less.
      }
    }
    if (!automatic) throw OverBudget();
  }
  const double room = static_cast<double>(budget.bytes_left()) / PositionTable::least_entry_bytes;
  const double least = automatic ? least_connected_classes(game, room, budget) : 0;
  if (automatic && symmetries_of(game, budget) >= many_symmetries) strategy = Strategy::symmetry;
  // With too many positions, the only hope is that mirror images cancel nearly all of them.
  std::optional<SearchResult> result = search_components(game, strategy, least > room, budget);
  if (!result) throw TooManyPositions(least);
  return std::move(*result);
}

}  // namespace pg
