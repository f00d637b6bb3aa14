// An ideal is given by the antichain of its maximal elements. In a prime factor, that is an
// antichain of the quotient with a non-empty antichain in each of those children.
#include "engine/property/large_counts.hpp"

#include <fmt/format.h>

#include <boost/multiprecision/cpp_int.hpp>
#include <limits>
#include <map>
#include <utility>
#include <vector>

#include "engine/base/budget.hpp"
#include "engine/poset/decomposition.hpp"
#include "engine/poset/isomorphism.hpp"
#include "engine/poset/nauty.hpp"
#include "engine/search/chain_cover.hpp"

namespace pg {
namespace {

using WholeNumber = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                                  boost::multiprecision::et_off>;

LargeValue as_large_value(const WholeNumber& number) {
  if (number > std::numeric_limits<PropertyValue>::max()) return number.str();
  return number.convert_to<PropertyValue>();
}

// An order of the elements in which the earlier ones can rule out the later in few ways: chain by
// chain, or if the poset is too wide for that, depth first through its Hasse diagram.
std::vector<Element> sweep_order(const Poset& connected) {
  const PrimeGame game(connected, Play::normal);
  std::vector<Element> order;
  for (const std::vector<Element>& chain : cut_into_chains(game, ChainShape::short_chains)) {
    order.insert(order.end(), chain.begin(), chain.end());
  }
  if (order.empty()) {
    ElementSet unseen = game.order.elements();
    for (std::vector<Element> path = {0}; !path.empty();) {
      const Element e = path.back();
      if (unseen.contains(e)) order.push_back(e);
      unseen.erase(e);
      const Element next = std::min(unseen.first_shared(game.upper_covers[e]),
                                    unseen.first_shared(game.lower_covers[e]));
      if (next == ElementSet::none) {
        path.pop_back();
      } else {
        path.push_back(next);
      }
    }
  }
  std::vector<Element> given(connected.size());
  for (Element e = 0; e < given.size(); ++e) given[game.bottom[e]] = e;
  for (Element& e : order) e = given[e];
  return order;
}

// The sum over all antichains of the product of their weights. Each element in turn is taken or
// left, and the choices so far count only by the later elements that they still allow.
WholeNumber weighted_antichains(const Poset& given, const std::vector<WholeNumber>& weights,
                                Budget& budget) {
  const std::vector<Element> order = sweep_order(given);
  const Poset poset = given.induced(order);
  std::vector<std::map<ElementSet, WholeNumber>> by_first(poset.size());
  WholeNumber total = 0;
  Reservation memory(budget);
  std::uint64_t held = 0;
  const auto add = [&](const ElementSet& allowed, const WholeNumber& ways) {
    if (allowed.empty()) return void(total += ways);
    const auto [entry, is_new] = by_first[allowed.first()].try_emplace(allowed);
    entry->second += ways;
    constexpr std::uint64_t entry_overhead = 144;
    if (is_new) memory.raise_to(++held * (entry_overhead + poset.size() / 4));
  };
  add(poset.elements(), 1);
  for (Element e = 0; e < poset.size(); ++e) {
    const ElementSet comparable = poset.above(e) | poset.below(e);
    for (auto& waiting = by_first[e]; !waiting.empty(); --held) {
      budget.count_positions(0);
      auto entry = waiting.extract(waiting.begin());
      ElementSet& allowed = entry.key();
      allowed.erase(e);
      add(allowed, entry.mapped());
      add(allowed -= comparable, entry.mapped() * weights[order[e]]);
    }
  }
  return total;
}

WholeNumber non_empty_ideals(const Poset& poset, Budget& budget) {
  const Decomposition tree = decompose(poset);
  std::vector<WholeNumber> counts(tree.factors.size());
  for (std::size_t i = counts.size(); i-- > 0;) {
    const Factor& factor = tree.factors[i];
    std::vector<WholeNumber> parts;
    parts.reserve(factor.children.size());
    for (const std::uint32_t child : factor.children) parts.push_back(std::move(counts[child]));
    WholeNumber& count = counts[i];
    switch (factor.kind) {
      case FactorKind::element:
        count = 1;
        break;
      case FactorKind::series:
        for (const WholeNumber& part : parts) count += part;
        break;
      case FactorKind::parallel:
        for (const WholeNumber& part : parts) count += (count + 1) * part;
        break;
      case FactorKind::prime:
        count = weighted_antichains(quotient(poset, tree, factor), parts, budget) - 1;
    }
  }
  return counts.empty() ? 0 : counts[0];
}

}  // namespace

LargeValue large_ideal_count(const Poset& poset, std::uint64_t memory, const RunControl& control) {
  const RunControl silent = control.without_progress();
  Budget budget(memory, silent);
  try {
    return as_large_value(non_empty_ideals(poset, budget) + 1);
  } catch (const OverBudget&) {
    throw ResourceError(fmt::format("the memory limit of {} stopped the count of the ideals",
                                    bytes_text(static_cast<double>(budget.limit()))));
  }
}

LargeValue large_automorphism_count(const Poset& poset) {
  WholeNumber order = 1;
  for (const std::uint32_t index : automorphism_indices(poset)) order *= index;
  return as_large_value(order);
}

PropertyValue automorphism_count(const SmallPoset& poset) {
  thread_local Nauty nauty;
  nauty.reset(poset.size);
  for (int e = 0; e < poset.size; ++e) {
    nauty.set_colour(e, size_of(poset.below[e]));
    for (const int lower : members(poset.lower_covers(e))) nauty.add_edge(lower, e);
  }
  nauty.find_automorphisms();
  return static_cast<PropertyValue>(nauty.group_order().value());
}

}  // namespace pg
