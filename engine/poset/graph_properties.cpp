#include "engine/poset/graph_properties.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "engine/poset/decomposition.hpp"
#include "engine/poset/graph_algorithms.hpp"

namespace pg {
namespace {

int empty_rows(const BitMatrix& rows) {
  return std::count_if(rows.begin(), rows.end(), [](const ElementSet& row) { return row.empty(); });
}

int count_ones(const BitMatrix& rows) {
  int count = 0;
  for (const ElementSet& row : rows) count += row.size();
  return count;
}

int largest_of(const std::vector<int>& numbers) {
  return numbers.empty() ? 0 : *std::max_element(numbers.begin(), numbers.end());
}

// In a poset with a top. If b is incomparable with a, their join is the least of the joins of a
// with b's upper covers.
bool has_all_joins_with(Element a, const Poset& poset, const std::vector<Element>& top_down,
                        const std::vector<std::vector<Element>>& upper_covers) {
  std::vector<Element> join(poset.size());
  for (const Element b : top_down) {
    join[b] = b;
    if (b == a || poset.above(a).contains(b) || poset.below(a).contains(b)) continue;
    Element least = join[upper_covers[b].front()];
    for (const Element upper : upper_covers[b]) {
      if (poset.less(join[upper], least)) least = join[upper];
    }
    for (const Element upper : upper_covers[b]) {
      if (join[upper] != least && !poset.less(least, join[upper])) return false;
    }
    join[b] = least;
  }
  return true;
}

}  // namespace

int height_of(const Poset& poset) { return largest_of(longest_paths(poset.upper_covers())); }

// Dilworth: the fewest chains that cover it. Each matched pair saves one.
int width_of(const Poset& poset) {
  return static_cast<int>(poset.size() - largest_matching(poset.above()));
}

int minimal_count(const Poset& poset) { return empty_rows(poset.below()); }
int maximal_count(const Poset& poset) { return empty_rows(poset.above()); }
int cover_count(const Poset& poset) { return count_ones(poset.upper_covers()); }
int relation_count(const Poset& poset) { return count_ones(poset.above()); }

bool is_prime(const Poset& poset) {
  const Decomposition tree = decompose(poset);
  return tree.factors.size() == poset.size() + 1 && tree.factors[0].kind == FactorKind::prime;
}

bool is_series_parallel(const Poset& poset) {
  const std::vector<Factor> factors = decompose(poset).factors;
  return std::none_of(factors.begin(), factors.end(),
                      [](const Factor& factor) { return factor.kind == FactorKind::prime; });
}

// Every minimal element starts a longest chain, and every cover continues one.
bool is_graded(const Poset& poset) {
  const BitMatrix covers = poset.upper_covers();
  const std::vector<int> length = longest_paths(covers);
  const int height = largest_of(length);
  for (Element e = 0; e < poset.size(); ++e) {
    if (poset.below(e).empty() && length[e] != height) return false;
    for (const Element upper : covers[e]) {
      if (length[upper] != length[e] - 1) return false;
    }
  }
  return true;
}

// A bottom and all joins make a finite lattice. An element with two lower covers is their join, so
// only those with one need trying, each in time proportional to the covers.
bool is_lattice(const Poset& poset) {
  const std::size_t size = poset.size();
  if (empty_rows(poset.above()) > 1 || empty_rows(poset.below()) > 1) return false;
  const BitMatrix covers = poset.upper_covers();
  // No two elements of a lattice share two upper covers, which bounds the covers (Reiman).
  if (count_ones(covers) > size * (std::sqrt(size) + 1)) return false;
  std::vector<std::vector<Element>> upper_covers(size);
  std::vector<int> lower_cover_count(size);
  for (Element e = 0; e < size; ++e) {
    for (const Element upper : covers[e]) {
      upper_covers[e].push_back(upper);
      ++lower_cover_count[upper];
    }
  }
  const std::vector<Element> top_down = finishing_order(covers);
  return std::all_of(top_down.begin(), top_down.end(), [&](Element a) {
    return lower_cover_count[a] != 1 || has_all_joins_with(a, poset, top_down, upper_covers);
  });
}

// In an interval order the sets below the elements form a chain.
bool is_interval_order(const Poset& poset) {
  std::vector<std::pair<std::size_t, Element>> by_size;
  for (Element e = 0; e < poset.size(); ++e) by_size.emplace_back(poset.below(e).size(), e);
  std::sort(by_size.begin(), by_size.end());
  const auto not_within = [&](const auto& smaller, const auto& larger) {
    return (poset.below(smaller.second) & poset.below(larger.second)).size() != smaller.first;
  };
  return std::adjacent_find(by_size.begin(), by_size.end(), not_within) == by_size.end();
}

bool is_connected(const Poset& poset) {
  if (poset.size() == 0) return true;
  BitMatrix comparable = poset.above();
  for (Element e = 0; e < poset.size(); ++e) comparable[e] |= poset.below(e);
  const std::vector<Element> tree = shortest_path_tree(comparable, 0);
  return std::find(tree.begin(), tree.end(), ElementSet::none) == tree.end();
}

}  // namespace pg
