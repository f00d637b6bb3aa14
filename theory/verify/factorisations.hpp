// Every factorisation of every small poset, made by composing instead of decomposing: a quotient Q
// and one non-empty poset for each of its elements. So no modular decomposition is trusted.
#pragma once

#include <array>
#include <functional>
#include <span>
#include <vector>

#include "engine/base/run_control.hpp"
#include "engine/poset/small_poset.hpp"
#include "engine/solve/mask_solver.hpp"

namespace pg::verify {

// One machine word holds the products of Conjecture 1.
inline constexpr int max_game_size = 30;
using WidePoset = MaskPoset<max_game_size>;
using Values = MaskValues<max_game_size>;

// A product in Conjecture 1 has up to three times as many elements.
inline constexpr int max_catalogue_size = max_game_size / 3;

struct Game {
  Game() = default;
  explicit Game(const SmallPoset& poset)
      : order(poset), values(play(poset.widened<max_game_size>())) {}
  static Game chain(int size);
  static Game antichain(int size);

  int size() const { return order.size; }

  SmallPoset order;
  Values values;
};

// All posets up to a size, one of each isomorphism class, solved.
class Catalogue {
 public:
  explicit Catalogue(int up_to, const RunControl& control = {});

  int up_to() const { return static_cast<int>(first_of_size_.size()) - 2; }
  // Those of `least` to `most` elements, smallest first.
  std::span<const Game> of_sizes(int least, int most) const;

 private:
  std::vector<Game> games_;
  std::vector<std::size_t> first_of_size_;
};

// The lexicographic sum of factors[q] over the elements q of the quotient. Its elements are
// numbered factor by factor.
struct LexicographicSum {
  // Every factor is the same.
  LexicographicSum(const Game& outer, const Game& factor);

  int factor_count() const { return quotient->size(); }
  LexicographicSum with(int q, const Game& factor) const;

  int first_element(int q) const;
  int size() const { return first_element(factor_count()); }
  WidePoset sum() const;

  const Game* quotient;
  std::array<const Game*, max_catalogue_size> factors{};
};

using SumVisitor = std::function<void(const LexicographicSum&)>;

// Every choice of non-empty factors with at most `most` elements in all, smallest first.
void for_each_factorisation(const Catalogue& catalogue, const Game& quotient, int most,
                            const SumVisitor& visit);

// The same with an empty factor at `hole`, which leaves the rest ready for any replacement.
void for_each_context(const Catalogue& catalogue, const Game& quotient, int hole, int most,
                      const SumVisitor& visit);

}  // namespace pg::verify
