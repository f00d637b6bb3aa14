// Solves factors of a modular decomposition from their leaves up.
#pragma once

#include <functional>
#include <vector>

#include "engine/base/budget.hpp"
#include "engine/solve/solver.hpp"

namespace pg {

class TreeSolver {
 public:
  // Decomposes the poset. Throws ResourceError, as do the other members.
  TreeSolver(const Poset& poset, Strategy strategy, Budget& budget);

  // Solves a factor, and those within it that are not solved yet.
  void solve(std::uint32_t factor);

  // Its solution has, for each element, the value left in the largest solved factor that holds it.
  SolvedFactors& result() { return result_; }
  std::vector<NimberSet> option_sets_of(const std::vector<std::uint32_t>& factors) const;

  // Calls `search`, which works on this prime factor, and says how far it got if it gives up.
  void searching(const Factor& factor, const std::function<void()>& search);

 private:
  template <class Map>
  void map_move_values(std::uint32_t child, Map map);
  void solve_parallel(const Factor& factor, FactorValue& found);
  void solve_series(const Factor& factor, FactorValue& found);
  void solve_prime(const Factor& factor, FactorValue& found);

  const Poset& poset_;
  Strategy strategy_;
  Budget& budget_;
  Reservation memory_;
  SolvedFactors result_;
  std::size_t primes_solved_ = 0;
};

}  // namespace pg
