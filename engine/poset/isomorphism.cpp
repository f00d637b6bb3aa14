// An isomorphism maps the modular decomposition onto the other's. So the factors are sorted into
// classes from the smallest up, and nauty sees only prime quotients: long chains and large sets of
// twins, on which it is slow, never reach it.
#include "engine/poset/isomorphism.hpp"

#include <algorithm>
#include <cstdint>
#include <map>
#include <utility>

#include "engine/poset/decomposition.hpp"
#include "engine/poset/nauty.hpp"
#include "engine/poset/small_poset.hpp"

namespace pg {
namespace {

// Only elements of one kind are exchanged. The sizes of the down-sets give each edge its direction.
Nauty searched_by_nauty(const Poset& poset, const std::vector<std::uint32_t>& kinds) {
  std::vector<std::pair<std::size_t, std::uint32_t>> colours;
  for (Element e = 0; e < poset.size(); ++e) colours.emplace_back(poset.below(e).size(), kinds[e]);
  auto sorted = colours;
  std::sort(sorted.begin(), sorted.end());
  const std::vector<ElementSet> covers = poset.upper_covers();
  Nauty nauty;
  nauty.reset(poset.size());
  for (Element e = 0; e < poset.size(); ++e) {
    nauty.set_colour(e,
                     std::lower_bound(sorted.begin(), sorted.end(), colours[e]) - sorted.begin());
    for (const Element upper : covers[e]) nauty.add_edge(e, upper);
  }
  nauty.find_canonical_order();
  return nauty;
}

std::vector<Element> order_found(const Nauty& nauty) {
  return {nauty.canonical_order().begin(), nauty.canonical_order().end()};
}

// Puts the children in canonical order, and returns what is then the same exactly for isomorphic
// factors. Adds the indices of the group that permutes the children.
std::vector<std::uint64_t> arrange_children(const Poset& poset, const Decomposition& tree,
                                            const std::vector<std::uint32_t>& class_of,
                                            Factor& factor, std::vector<int>& indices) {
  std::vector<std::uint32_t>& children = factor.children;
  std::vector<std::uint64_t> key = {static_cast<std::uint64_t>(factor.kind), children.size()};
  if (factor.kind == FactorKind::parallel) {
    std::sort(children.begin(), children.end(),
              [&](std::uint32_t a, std::uint32_t b) { return class_of[a] < class_of[b]; });
    for (std::size_t i = 1, alike = 1; i < children.size(); ++i) {
      alike = class_of[children[i]] == class_of[children[i - 1]] ? alike + 1 : 1;
      indices.push_back(static_cast<int>(alike));
    }
  } else if (factor.kind == FactorKind::prime) {
    const Poset outer = quotient(poset, tree, factor);
    const std::vector<std::uint32_t> given = children;
    std::vector<std::uint32_t> kinds(given.size());
    for (std::size_t i = 0; i < given.size(); ++i) kinds[i] = class_of[given[i]];
    const Nauty nauty = searched_by_nauty(outer, kinds);
    indices.insert(indices.end(), nauty.group_indices().begin(), nauty.group_indices().end());
    const std::vector<Element> order = order_found(nauty);
    for (std::size_t i = 0; i < given.size(); ++i) children[i] = given[order[i]];
    const Poset canonical = outer.induced(order);
    for (const ElementSet& row : canonical.above()) {
      key.insert(key.end(), row.words().begin(), row.words().end());
    }
  }
  for (const std::uint32_t child : children) key.push_back(class_of[child]);
  return key;
}

// The decomposition with all children in canonical order.
Decomposition arranged_decomposition(const Poset& poset, std::vector<int>& indices) {
  Decomposition tree = decompose(poset);
  std::map<std::uint32_t, std::vector<std::uint32_t>> factors_of_size;
  for (std::uint32_t i = 0; i < tree.factors.size(); ++i) {
    factors_of_size[tree.factors[i].size].push_back(i);
  }
  // Classes are numbered by size and then by key, which no labelling can change.
  std::vector<std::uint32_t> class_of(tree.factors.size());
  std::uint32_t classes = 0;
  for (const auto& [size, factors] : factors_of_size) {
    std::map<std::vector<std::uint64_t>, std::vector<std::uint32_t>> by_key;
    for (const std::uint32_t i : factors) {
      by_key[arrange_children(poset, tree, class_of, tree.factors[i], indices)].push_back(i);
    }
    for (const auto& [key, alike] : by_key) {
      for (const std::uint32_t i : alike) class_of[i] = classes;
      ++classes;
    }
  }
  return tree;
}

}  // namespace

std::vector<int> automorphism_indices(const Poset& poset) {
  std::vector<int> indices;
  arranged_decomposition(poset, indices);
  return indices;
}

std::vector<Element> canonical_order(const Poset& poset) {
  if (poset.size() <= max_small_size) {
    return order_found(searched_by_nauty(poset, std::vector<std::uint32_t>(poset.size())));
  }
  std::vector<int> indices;
  const Decomposition tree = arranged_decomposition(poset, indices);
  std::vector<Element> order;
  for (std::vector<std::uint32_t> pending = {0}; !pending.empty();) {
    const Factor& factor = tree.factors[pending.back()];
    pending.pop_back();
    if (factor.children.empty()) order.push_back(tree.elements[factor.first]);
    pending.insert(pending.end(), factor.children.rbegin(), factor.children.rend());
  }
  return order;
}

std::optional<std::vector<Element>> isomorphism(const Poset& from, const Poset& to) {
  if (from.size() != to.size()) return std::nullopt;
  const std::vector<Element> sources = canonical_order(from);
  const std::vector<Element> targets = canonical_order(to);
  if (from.induced(sources) != to.induced(targets)) return std::nullopt;
  std::vector<Element> images(from.size());
  for (std::size_t i = 0; i < images.size(); ++i) images[sources[i]] = targets[i];
  return images;
}

}  // namespace pg
