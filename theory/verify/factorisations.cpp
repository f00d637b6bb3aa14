#include "theory/verify/factorisations.hpp"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <cassert>

#include "enumerate/visit.hpp"

namespace pg::verify {
namespace {

// Shares exactly `elements` among the factors at `open`, in every way that leaves none empty.
void fill_factors(const Catalogue& catalogue, LexicographicSum& partial, Mask open, int elements,
                  const SumVisitor& visit) {
  if (open == 0) {
    if (elements == 0) visit(partial);
    return;
  }
  const int q = lowest(open);
  const Mask later = open & ~bit(q);
  const int least = later == 0 ? elements : 1;
  for (const Game& factor : catalogue.of_sizes(least, elements - size_of(later))) {
    partial.factors[q] = &factor;
    fill_factors(catalogue, partial, later, elements - factor.size(), visit);
  }
}

void fill_smallest_first(const Catalogue& catalogue, const Game& quotient, Mask open, int most,
                         const SumVisitor& visit) {
  LexicographicSum partial(quotient, catalogue.of_sizes(0, 0).front());
  for (int elements = size_of(open); elements <= most; ++elements) {
    fill_factors(catalogue, partial, open, elements, visit);
  }
}

}  // namespace

Game Game::chain(int size) {
  SmallPoset order;
  while (order.size < size) order = order.with(order.elements());
  return Game(order);
}

Game Game::antichain(int size) {
  SmallPoset order;
  order.size = size;
  return Game(order);
}

Catalogue::Catalogue(int up_to, const RunControl& control) : first_of_size_{0} {
  assert(up_to >= 0 && up_to <= max_catalogue_size);
  for (int size = 0; size <= up_to; ++size) {
    const std::vector<SmallPoset> posets = all_posets(size);
    const std::size_t first = games_.size();
    games_.resize(first + posets.size());
    control.run([&] {
      tbb::parallel_for(std::size_t{0}, posets.size(), [&](std::size_t i) {
        control.throw_if_stopped();
        games_[first + i] = Game(posets[i]);
      });
    });
    first_of_size_.push_back(games_.size());
  }
}

std::span<const Game> Catalogue::of_sizes(int least, int most) const {
  most = std::min(most, up_to());
  if (least > most) return {};
  return {games_.data() + first_of_size_[least], games_.data() + first_of_size_[most + 1]};
}

LexicographicSum::LexicographicSum(const Game& outer, const Game& factor) : quotient(&outer) {
  std::fill_n(factors.begin(), factor_count(), &factor);
}

LexicographicSum LexicographicSum::with(int q, const Game& factor) const {
  LexicographicSum replaced = *this;
  replaced.factors[q] = &factor;
  return replaced;
}

int LexicographicSum::first_element(int q) const {
  int first = 0;
  for (int earlier = 0; earlier < q; ++earlier) first += factors[earlier]->size();
  return first;
}

WidePoset LexicographicSum::sum() const {
  assert(size() <= max_game_size);
  WidePoset whole;
  std::array<Mask, max_catalogue_size> elements_of{};
  for (int q = 0; q < factor_count(); ++q) {
    Mask lower_factors = 0;
    for (const int lower : members(quotient->order.below[q])) lower_factors |= elements_of[lower];
    const SmallPoset& factor = factors[q]->order;
    const int first = whole.size;
    elements_of[q] = factor.elements() << first;
    for (int e = 0; e < factor.size; ++e) {
      whole.below[whole.size++] = lower_factors | Mask{factor.below[e]} << first;
    }
  }
  return whole;
}

void for_each_factorisation(const Catalogue& catalogue, const Game& quotient, int most,
                            const SumVisitor& visit) {
  fill_smallest_first(catalogue, quotient, quotient.order.elements(), most, visit);
}

void for_each_context(const Catalogue& catalogue, const Game& quotient, int hole, int most,
                      const SumVisitor& visit) {
  fill_smallest_first(catalogue, quotient, quotient.order.elements() & ~bit(hole), most, visit);
}

}  // namespace pg::verify
