// Each element carries the value that its move leaves in the factor solved so far. A node of the
// tree turns those values, child by child, into its own (Theorem 4).
#include "engine/solve/solver.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "engine/search/search.hpp"
#include "engine/solve/mask_solver.hpp"

namespace pg {
namespace {

// Copies of a prime factor's relation that exist at one time while its search is set up.
constexpr int matrices_for_search = 8;

constexpr std::array<std::string_view, 1> series_theorems = {"theorem-1"};
constexpr std::array<std::string_view, 1> parallel_theorems = {"corollary-1"};
constexpr std::array<std::string_view, 2> prime_theorems = {"theorem-2", "theorem-4"};
constexpr std::array<std::string_view, 3> product_theorems = {"conjecture-1", "theorem-2",
                                                              "theorem-4"};

std::vector<Nimber> small_move_values(const Poset& poset, Play convention) {
  std::array<int, max_small_size> label{};
  const auto values = play(SmallPoset::of(poset, &label), convention).of_move;
  std::vector<Nimber> result(poset.size());
  for (Element e = 0; e < poset.size(); ++e) result[e] = values[label[e]];
  return result;
}

std::string shortfall_text(const TooManyPositions& bound) {
  return fmt::format(" out of at least {:.2g}, which it cannot hold", bound.least);
}

// If every set is {0, ..., m - 1} with m a multiple of 2^k, the factors act as chains of m / 2^k
// times a chain of 2^k. Returns the largest such power.
Nimber common_power_of_two(const std::vector<NimberSet>& option_sets) {
  Nimber sizes = 0;
  for (const NimberSet& set : option_sets) sizes |= set.weakly_canonical() ? set.mex() : 1;
  return sizes & -sizes;
}

class TreeSolver {
 public:
  TreeSolver(const Poset& poset, const SolveOptions& options, const RunControl& control)
      : poset_(poset), strategy_(options.strategy), budget_(options.memory, control) {}

  SolvedFactors run() {
    const std::vector<Factor>& factors = result_.tree.factors;
    // The poset's two matrices count too, and two more while it is decomposed.
    if (4 * matrix_bytes(poset_.size()) > budget_.limit()) {
      throw budget_.error(
          fmt::format("the work on {} elements", poset_.size()),
          ", since factoring them takes " + bytes_text(4.0 * matrix_bytes(poset_.size())));
    }
    const Reservation memory(budget_, 2 * matrix_bytes(poset_.size()));
    result_.tree = decompose(poset_);
    result_.values.resize(factors.size());
    result_.solution.move_values.resize(poset_.size());
    for (std::size_t i = factors.size(); i-- > 0;) {
      const Factor& factor = factors[i];
      if (factor.kind == FactorKind::series) solve_series(factor, result_.values[i]);
      if (factor.kind == FactorKind::parallel) solve_parallel(factor, result_.values[i]);
      if (factor.kind == FactorKind::prime) solve_prime_or_explain(i);
      for (const Element e : result_.tree.elements_of(factor)) {
        result_.values[i].option_set.insert(result_.solution.move_values[e]);
      }
    }
    return std::move(result_);
  }

 private:
  template <class Map>
  void map_move_values(std::uint32_t child, Map map) {
    for (const Element e : result_.tree.elements_of(result_.tree.factors[child])) {
      result_.solution.move_values[e] = map(result_.solution.move_values[e]);
    }
  }

  // Corollary 1.
  void solve_parallel(const Factor& factor, FactorValue& found) {
    found.theorems = parallel_theorems;
    Nimber total = 0;
    for (const std::uint32_t child : factor.children) total ^= result_.values[child].grundy();
    for (const std::uint32_t child : factor.children) {
      const Nimber others = total ^ result_.values[child].grundy();
      map_move_values(child, [&](Nimber value) { return value ^ others; });
    }
  }

  // Theorem 1: on top of A, the value k becomes the k-th value missing from A*.
  void solve_series(const Factor& factor, FactorValue& found) {
    found.theorems = series_theorems;
    NimberSet lower_options;
    for (const std::uint32_t child : factor.children) {
      const std::vector<Nimber> missing = lower_options.missing(result_.tree.factors[child].size);
      map_move_values(child, [&](Nimber value) {
        lower_options.insert(missing[value]);
        return missing[value];
      });
    }
  }

  // Theorems 2 and 4, after Conjecture 1 has taken out the low bits that it can.
  void solve_prime(const Factor& factor, FactorValue& found) {
    std::vector<NimberSet> option_sets;
    option_sets.reserve(factor.children.size());
    for (const auto child : factor.children)
      option_sets.push_back(result_.values[child].option_set);
    const Nimber scale = common_power_of_two(option_sets);
    if (factor.size > factor.children.size()) found.theorems = prime_theorems;
    if (scale > 1) found.theorems = product_theorems;
    std::size_t size = 0;
    for (NimberSet& set : option_sets) {
      if (scale > 1) set = NimberSet::below(set.mex() / scale);
      size += set.values().back() + 1;
    }

    const Reservation memory(budget_, matrices_for_search * matrix_bytes(size));
    const PrimeGame game(quotient(poset_, result_.tree, factor), option_sets);
    const std::uint64_t before = budget_.positions();
    const SearchResult searched = search_prime(game, strategy_, budget_);
    found.strategy = searched.strategy;
    found.positions = budget_.positions() - before;
    for (std::size_t q = 0; q < factor.children.size(); ++q) {
      map_move_values(factor.children[q], [&](Nimber value) {
        return scale * searched.move_values[game.bottom[q] + value / scale] + value % scale;
      });
    }
  }

  void solve_prime_or_explain(std::size_t i) {
    const std::vector<Factor>& factors = result_.tree.factors;
    const auto failure = [&](const std::string& reason) {
      const auto is_prime = [](const Factor& factor) { return factor.kind == FactorKind::prime; };
      return budget_.error(
          fmt::format("the search of a prime factor of {} elements", factors[i].size),
          fmt::format("{}; {} of {} prime factors were solved", reason,
                      std::count_if(factors.begin() + i + 1, factors.end(), is_prime),
                      std::count_if(factors.begin(), factors.end(), is_prime)));
    };
    try {
      solve_prime(factors[i], result_.values[i]);
    } catch (const TooManyPositions& bound) {
      throw failure(shortfall_text(bound));
    } catch (const OverBudget&) {
      throw failure("");
    }
  }

  const Poset& poset_;
  Strategy strategy_;
  Budget budget_;
  SolvedFactors result_;
};

// One search of the whole poset, which is not factored.
Solution solve_whole(const Poset& poset, const SolveOptions& options, const RunControl& control) {
  Solution solution{{}, options.play};
  if (poset.size() == 0) return solution;
  Budget budget(options.memory, control);
  const std::string work =
      fmt::format("the {} search of {} elements", name_of(options.play), poset.size());
  try {
    const Reservation memory(budget, (2 + matrices_for_search) * matrix_bytes(poset.size()));
    const PrimeGame game(poset, options.play);
    const SearchResult searched = search_prime(game, options.strategy, budget);
    for (const Element e : game.bottom) solution.move_values.push_back(searched.move_values[e]);
  } catch (const TooManyPositions& bound) {
    throw budget.error(work, shortfall_text(bound));
  } catch (const NoTable&) {
    throw ResourceError(
        fmt::format("{} has no table: its positions are too many for the memory limit of {}, or "
                    "too irregular to number",
                    work, bytes_text(budget.limit())));
  } catch (const OverBudget&) {
    throw budget.error(work);
  }
  return solution;
}

}  // namespace

std::string_view name_of(Strategy strategy) {
  return strategy_names[static_cast<std::size_t>(strategy)];
}

Solution solve(const Poset& poset, const SolveOptions& options, const RunControl& control) {
  // Listing a small poset's down-sets is quicker than finding its factors.
  if (poset.size() <= max_small_size && options.strategy == Strategy::automatic) {
    return {small_move_values(poset, options.play), options.play};
  }
  if (options.play == Play::normal) return factorise(poset, options, control).solution;
  if (options.strategy == Strategy::components) {
    throw InputError("the components search adds values by xor, which needs normal play");
  }
  return control.run([&] { return solve_whole(poset, options, control); });
}

SolvedFactors factorise(const Poset& poset, const SolveOptions& options,
                        const RunControl& control) {
  if (options.play != Play::normal) {
    throw InputError("solving by factors uses the theorems about sums, which need normal play");
  }
  return control.run([&] { return TreeSolver(poset, options, control).run(); });
}

}  // namespace pg
