// Each element carries the value that its move leaves in the factor solved so far. A node of the
// tree turns those values, child by child, into its own (Theorem 4).
#include "engine/solve/tree_solver.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "engine/search/choice/search.hpp"
#include "engine/solve/factor_game.hpp"
#include "engine/solve/search_errors.hpp"

namespace pg {
namespace {

constexpr std::array<std::string_view, 1> series_theorems = {"theorem-1"};
constexpr std::array<std::string_view, 1> parallel_theorems = {"corollary-1"};
constexpr std::array<std::string_view, 2> prime_theorems = {"theorem-2", "theorem-4"};
constexpr std::array<std::string_view, 3> product_theorems = {"conjecture-1", "theorem-2",
                                                              "theorem-4"};

}  // namespace

TreeSolver::TreeSolver(const Poset& poset, Strategy strategy, Budget& budget)
    : poset_(poset), strategy_(strategy), budget_(budget), memory_(budget) {
  // The poset's two matrices count too, and two more while it is decomposed.
  if (4 * matrix_bytes(poset.size()) > budget.limit()) {
    throw budget.error(
        fmt::format("the work on {} elements", poset.size()), 0,
        ", since factoring them takes " + bytes_text(4.0 * matrix_bytes(poset.size())));
  }
  memory_.add(2 * matrix_bytes(poset.size()));
  result_.tree = decompose(poset);
  result_.values.resize(result_.tree.factors.size());
  result_.solution.move_values.resize(poset.size());
}

void TreeSolver::solve(std::uint32_t factor) {
  const std::vector<Factor>& factors = result_.tree.factors;
  // In depth-first order, the factors within it follow it.
  std::uint32_t last = factor;
  while (!factors[last].children.empty()) last = std::ranges::max(factors[last].children);
  for (std::size_t i = last + 1; i-- > factor;) {
    const Factor& part = factors[i];
    FactorValue& found = result_.values[i];
    if (!found.option_set.empty()) continue;
    if (part.kind == FactorKind::series) solve_series(part, found);
    if (part.kind == FactorKind::parallel) solve_parallel(part, found);
    if (part.kind == FactorKind::prime) searching(part, [&] { solve_prime(part, found); });
    for (const Element e : result_.tree.elements_of(part)) {
      found.option_set.insert(result_.solution.move_values[e]);
    }
  }
}

std::vector<NimberSet> TreeSolver::option_sets_of(const std::vector<std::uint32_t>& factors) const {
  std::vector<NimberSet> option_sets;
  option_sets.reserve(factors.size());
  for (const auto factor : factors) option_sets.push_back(result_.values[factor].option_set);
  return option_sets;
}

void TreeSolver::searching(const Factor& factor, const std::function<void()>& search) {
  const auto primes_so_far = [&] {
    return fmt::format("; {} of {} prime factors were solved", primes_solved_,
                       std::ranges::count(result_.tree.factors, FactorKind::prime, &Factor::kind));
  };
  explaining_limits(budget_,
                    fmt::format("the search of a prime factor of {} elements", factor.size), search,
                    primes_so_far);
  ++primes_solved_;
}

template <class Map>
void TreeSolver::map_move_values(std::uint32_t child, Map map) {
  for (const Element e : result_.tree.elements_of(result_.tree.factors[child])) {
    result_.solution.move_values[e] = map(result_.solution.move_values[e]);
  }
}

// Corollary 1.
void TreeSolver::solve_parallel(const Factor& factor, FactorValue& found) {
  found.theorems = parallel_theorems;
  Nimber total = 0;
  for (const std::uint32_t child : factor.children) total ^= result_.values[child].grundy();
  for (const std::uint32_t child : factor.children) {
    const Nimber others = total ^ result_.values[child].grundy();
    map_move_values(child, [&](Nimber value) { return value ^ others; });
  }
}

// Theorem 1: on top of A, the value k becomes the k-th value missing from A*.
void TreeSolver::solve_series(const Factor& factor, FactorValue& found) {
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

void TreeSolver::solve_prime(const Factor& factor, FactorValue& found) {
  const FactorGame reduced([&] { return quotient(poset_, result_.tree, factor); },
                           option_sets_of(factor.children), budget_);
  const Nimber scale = reduced.scale();
  if (factor.size > factor.children.size()) found.theorems = prime_theorems;
  if (scale > 1) found.theorems = product_theorems;
  const SearchResult searched = search_prime(reduced.game(), strategy_, budget_);
  found.strategy = searched.strategy;
  found.positions = searched.positions;
  for (std::size_t q = 0; q < factor.children.size(); ++q) {
    map_move_values(factor.children[q], [&](Nimber value) {
      return scale * searched.move_values[reduced.move_for(q, value)] + value % scale;
    });
  }
}

}  // namespace pg
