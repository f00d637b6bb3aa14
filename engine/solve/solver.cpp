#include "engine/solve/solver.hpp"

#include <fmt/format.h>

#include <array>

#include "engine/search/choice/search.hpp"
#include "engine/solve/factor_game.hpp"
#include "engine/solve/mask_solver.hpp"
#include "engine/solve/search_errors.hpp"
#include "engine/solve/tree_solver.hpp"

namespace pg {
namespace {

std::vector<Nimber> small_move_values(const Poset& poset, Play convention) {
  std::array<int, max_small_size> label{};
  const auto values = play(SmallPoset::of(poset, &label), convention).of_move;
  std::vector<Nimber> result(poset.size());
  for (Element e = 0; e < poset.size(); ++e) result[e] = values[label[e]];
  return result;
}

// One search of the whole poset, which is not factored.
Solution solve_whole(const Poset& poset, const SolveOptions& options, const RunControl& control) {
  Solution solution{{}, options.play};
  if (poset.size() == 0) return solution;
  Budget budget(options.memory, control);
  const std::string work =
      fmt::format("the {} search of {} elements", name_of(options.play), poset.size());
  explaining_limits(budget, work, [&] {
    const Reservation memory(budget, (2 + matrices_for_search) * matrix_bytes(poset.size()));
    const PrimeGame game(poset, options.play);
    const SearchResult searched = search_prime(game, options.strategy, budget);
    for (const Element e : game.bottom) solution.move_values.push_back(searched.move_values[e]);
  });
  return solution;
}

}  // namespace

Solution solve(const Poset& poset, const SolveOptions& options, const RunControl& control) {
  // Listing a small poset's down-sets is quicker than finding its factors.
  if (poset.size() <= max_small_size && options.strategy == Strategy::automatic) {
    return {small_move_values(poset, options.play), options.play};
  }
  if (options.play == Play::normal) return factorise(poset, options, control).solution;
  check_strategy(options);
  return control.run([&] { return solve_whole(poset, options, control); });
}

SolvedFactors factorise(const Poset& poset, const SolveOptions& options,
                        const RunControl& control) {
  if (options.play != Play::normal) {
    throw InputError("solving by factors uses the theorems about sums, which need normal play");
  }
  return control.run([&] {
    Budget budget(options.memory, control);
    TreeSolver solver(poset, options.strategy, budget);
    if (poset.size() != 0) solver.solve(0);
    return std::move(solver.result());
  });
}

}  // namespace pg
