// In an ordinal sum, a winning move of a lower layer wins whatever stands above it. A layer without
// one is a trap for whoever first moves in it, so the layers above it are played as if alone, in
// normal play. The winning moves are thus those of the lowest layer that has any.
#include "engine/solve/outcome.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/base/tuning.hpp"
#include "engine/poset/constructions.hpp"
#include "engine/poset/small_poset.hpp"
#include "engine/search/choice/outcome_search.hpp"
#include "engine/solve/factor_game.hpp"
#include "engine/solve/search_errors.hpp"
#include "engine/solve/tree_solver.hpp"

namespace pg {
namespace {

class LayerSolver {
 public:
  LayerSolver(const Poset& poset, Strategy strategy, Budget& budget)
      : poset_(poset),
        strategy_(strategy),
        budget_(budget),
        solver_(poset, strategy, budget),
        tree_(solver_.result().tree),
        move_values_(solver_.result().solution.move_values) {}

  // In no order.
  std::vector<Element> winning_moves(Play play) {
    for (const std::uint32_t layer : layers_of(0)) {
      std::vector<Element> moves =
          play == Play::misere ? misere_moves(tree_.factors[layer]) : normal_moves(layer);
      if (!moves.empty()) return moves;
      play = Play::normal;
    }
    return {};
  }

 private:
  // From the bottom up.
  std::vector<std::uint32_t> layers_of(std::uint32_t factor) const {
    const Factor& whole = tree_.factors[factor];
    return whole.kind == FactorKind::series ? whole.children : std::vector{factor};
  }

  std::uint32_t largest_of(const std::vector<std::uint32_t>& factors) const {
    return std::ranges::max(factors, {}, [&](std::uint32_t i) { return tree_.factors[i].size; });
  }

  std::vector<Element> misere_moves(const Factor& layer) {
    const std::span<const Element> elements = tree_.elements_of(layer);
    std::vector<Element> moves;
    explaining_limits(budget_, fmt::format("the misere search of {} elements", layer.size), [&] {
      const Reservation memory(budget_, matrices_for_search * matrix_bytes(layer.size));
      const PrimeGame game(poset_.induced(elements), Play::misere);
      const std::vector<Element> winning = search_outcome(game, strategy_, budget_);
      for (std::size_t i = 0; i < elements.size(); ++i) {
        if (std::ranges::binary_search(winning, game.bottom[i])) moves.push_back(elements[i]);
      }
    });
    return moves;
  }

  std::vector<Element> normal_moves(std::uint32_t layer) {
    const Factor& factor = tree_.factors[layer];
    if (factor.kind == FactorKind::prime) {
      solve_each(factor.children);
      return search_beside(factor, factor.children, {});
    }
    if (factor.kind == FactorKind::parallel) return sum_moves(layer);
    solver_.solve(layer);
    return moves_to_zero(factor);
  }

  // All components but the largest need their values. If they leave only small ones, and it is a
  // prime, or one below smaller layers as Chomp is below its last cell, they are searched together.
  // A layer below the prime would keep its positions from falling into components.
  std::vector<Element> sum_moves(std::uint32_t layer) {
    const Factor& sum = tree_.factors[layer];
    const std::uint32_t component = largest_of(sum.children);
    std::vector<std::uint32_t> parts = layers_of(component);
    const Factor& prime = tree_.factors[parts.front()];
    if (prime.kind == FactorKind::prime && parts.front() == largest_of(parts)) {
      parts.erase(parts.begin());
      parts.insert(parts.end(), prime.children.begin(), prime.children.end());
      solve_each(parts);
      const std::vector<Move> rest = moves_beside(sum, component);
      if (common_power_of_two(solver_.option_sets_of(prime.children)) == 1 &&
          std::ranges::max(rest, {}, &Move::value).value < tuning::most_heap_beside_prime) {
        return search_beside(prime, parts, rest);
      }
    }
    solver_.solve(layer);
    return moves_to_zero(sum);
  }

  struct Move {
    Element element;
    Nimber value;
  };

  // The moves of the sum of the other components (Corollary 1).
  std::vector<Move> moves_beside(const Factor& sum, std::uint32_t left_out) {
    const auto value = [&](std::uint32_t child) { return solver_.result().values[child].grundy(); };
    std::vector<std::uint32_t> others = sum.children;
    std::erase(others, left_out);
    Nimber total = 0;
    for (const std::uint32_t child : others) {
      solver_.solve(child);
      total ^= value(child);
    }
    std::vector<Move> moves;
    for (const std::uint32_t child : others) {
      const Nimber unmoved = total ^ value(child);
      for (const Element e : tree_.elements_of(tree_.factors[child])) {
        moves.push_back({e, move_values_[e] ^ unmoved});
      }
    }
    return moves;
  }

  // The winning moves of the solved factors `parts`, among them the children of `prime`, beside a
  // game with the moves `rest`.
  std::vector<Element> search_beside(const Factor& prime, const std::vector<std::uint32_t>& parts,
                                     const std::vector<Move>& rest) {
    std::vector<NimberSet> option_sets = solver_.option_sets_of(parts);
    if (!rest.empty()) option_sets.emplace_back();
    for (const Move move : rest) option_sets.back().insert(move.value);
    const auto order = [&] {
      std::vector<Element> members;
      members.reserve(parts.size());
      for (const auto part : parts) members.push_back(tree_.elements_of(tree_.factors[part])[0]);
      const Poset alone = poset_.induced(members);
      return rest.empty() ? alone : disjoint_sum(alone, chain(1));
    };
    std::vector<Element> moves;
    solver_.searching(prime, [&] {
      const FactorGame reduced(order, option_sets, budget_);
      const std::vector<Element> winning = search_outcome(reduced.game(), strategy_, budget_);
      const auto keep_if_winning = [&](std::size_t factor, Move move) {
        if (move.value % reduced.scale() == 0 &&
            std::ranges::binary_search(winning, reduced.move_for(factor, move.value))) {
          moves.push_back(move.element);
        }
      };
      for (std::size_t q = 0; q < parts.size(); ++q) {
        for (const Element e : tree_.elements_of(tree_.factors[parts[q]])) {
          keep_if_winning(q, {e, move_values_[e]});
        }
      }
      for (const Move move : rest) keep_if_winning(parts.size(), move);
    });
    return moves;
  }

  void solve_each(const std::vector<std::uint32_t>& factors) {
    for (const std::uint32_t factor : factors) solver_.solve(factor);
  }

  std::vector<Element> moves_to_zero(const Factor& solved) const {
    std::vector<Element> moves;
    for (const Element e : tree_.elements_of(solved)) {
      if (move_values_[e] == 0) moves.push_back(e);
    }
    return moves;
  }

  const Poset& poset_;
  Strategy strategy_;
  Budget& budget_;
  TreeSolver solver_;
  const Decomposition& tree_;
  const std::vector<Nimber>& move_values_;
};

}  // namespace

Outcome solve_outcome(const Poset& poset, const SolveOptions& options, const RunControl& control) {
  check_strategy(options);
  if (poset.size() == 0 ||
      (poset.size() <= max_small_size && options.strategy == Strategy::automatic)) {
    const Solution solution = solve(poset, options, control);
    return {solution.grundy() != 0, solution.winning_moves()};
  }
  return control.run([&] {
    Budget budget(options.memory, control);
    std::vector<Element> moves =
        LayerSolver(poset, options.strategy, budget).winning_moves(options.play);
    std::ranges::sort(moves);
    const bool wins = !moves.empty();
    return Outcome{wins, std::move(moves)};
  });
}

}  // namespace pg
