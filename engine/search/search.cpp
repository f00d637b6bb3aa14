// The table is by far the quickest for each position, so it is used unless it does not fit, or
// splitting or symmetry would leave out nearly all positions.
#include "engine/search/search.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <random>
#include <set>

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
constexpr double table_moves_per_second = 1e9;
// The seconds given to a search that only mirror images can save.
constexpr double mirror_patience = 1;
// The share of the table's time that a misère search up to isomorphism may use before it.
constexpr double isomorphism_patience = 0.5;

double table_moves(const PrimeGame& game, const DownsetIndex& index) {
  return static_cast<double>(index.count()) * game.size() / 2;
}

// Very many count as infinitely many, and those of a poset too large for nauty as one.
double symmetries_of(const PrimeGame& game, Budget& budget) {
  if (game.play == Play::misere) {
    // Each twin at least doubles the count, and nauty is slow on a wide antichain.
    const std::vector<Element> twins = earlier_twins(game);
    if (twins.size() - std::count(twins.begin(), twins.end(), ElementSet::none) >= 64)
      return HUGE_VAL;
  }
  if (game.size() > CanonicalForm::max_size) return 1;
  const auto count = CanonicalForm(game, budget).symmetries(game.order.elements().words());
  return count ? static_cast<double>(*count) : HUGE_VAL;
}

bool table_is_quickest(const PrimeGame& game, const DownsetIndex& index, Budget& budget) {
  if (table_moves(game, index) < few_table_moves) return true;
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

// Symmetry beats the table only with fewer than c = count / symmetry_move_cost classes. Then
// 4 sqrt(c) random down-sets are expected to hold about 8 isomorphic pairs, or more.
bool sample_has_isomorphic_pair(const PrimeGame& game, const DownsetIndex& index, Budget& budget) {
  const auto samples =
      static_cast<int>(4 * std::sqrt(static_cast<double>(index.count()) / symmetry_move_cost));
  CanonicalForm forms(game, budget);
  Reservation memory(budget);
  std::mt19937_64 random(game.size());
  std::set<std::vector<ElementSet::Word>> seen;
  std::vector<ElementSet::Word> key;
  for (int i = 0; i < samples; ++i) {
    const ElementSet downset = index.downset(random() % index.count());
    if (downset.size() > CanonicalForm::max_size) continue;
    forms.write_key(downset.words(), key);
    memory.add(key.size() * sizeof(ElementSet::Word) + 80);
    if (!seen.insert(key).second) return true;
  }
  return false;
}

// Whole positions are often isomorphic by no automorphism of the poset, as in a fence, so the group
// does not tell how many classes there are. A trial does.
std::optional<SearchResult> try_isomorphism_first(const PrimeGame& game, const DownsetIndex& index,
                                                  Budget& budget) {
  const double moves = table_moves(game, index);
  try {
    if (moves < few_table_moves || !sample_has_isomorphic_pair(game, index, budget))
      return std::nullopt;
    return search_components(game, Strategy::symmetry,
                             isomorphism_patience * moves / table_moves_per_second, budget);
  } catch (const OverBudget&) {
    return std::nullopt;
  }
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
  const bool misere = game.play == Play::misere;
  if (automatic || strategy == Strategy::table) {
    const std::uint64_t room = budget.bytes_left() / table_entry_bytes(game.size());
    const std::optional<DownsetIndex> index = DownsetIndex::build(game, budget, room);
    if (!index && !automatic) throw NoTable();
    if (index && automatic && misere) {
      if (auto result = try_isomorphism_first(game, *index, budget)) return std::move(*result);
    }
    if (index && (!automatic || misere || table_is_quickest(game, *index, budget))) {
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
  if (least > room && misere) throw TooManyPositions(least);
  if (automatic && symmetries_of(game, budget) >= many_symmetries) strategy = Strategy::symmetry;
  // With too many positions, the only hope is that mirror images cancel nearly all of them.
  const double patience = least > room ? mirror_patience : HUGE_VAL;
  std::optional<SearchResult> result = search_components(game, strategy, patience, budget);
  if (!result) throw TooManyPositions(least);
  return std::move(*result);
}

}  // namespace pg
