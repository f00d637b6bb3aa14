#include "engine/poset.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

namespace posetgame {

CycleError::CycleError(std::vector<Element> elements)
    : InputError(fmt::format("the relations contain the cycle {} < {}", fmt::join(elements, " < "),
                             elements.front())),
      cycle(std::move(elements)) {}

Poset Poset::from_relations(std::size_t size, std::span<const Relation> relations) {
  std::vector<ElementSet> successors(size, ElementSet(size));
  for (const auto [lower, upper] : relations) successors[lower].insert(upper);
  return from_arcs(std::move(successors));
}

// Depth-first search: a successor is closed before it is merged, and skipped once it is reached.
Poset Poset::from_arcs(std::vector<ElementSet> successors) {
  const std::size_t size = successors.size();
  std::vector<ElementSet> above(size, ElementSet(size));
  ElementSet entered(size);
  ElementSet closed(size);
  std::vector<Element> path;
  for (Element root = 0; root < size; ++root) {
    if (!entered.contains(root)) path.push_back(root);
    while (!path.empty()) {
      const Element e = path.back();
      entered.insert(e);
      successors[e].erase(e);
      const Element next = successors[e].first();
      if (next == ElementSet::none) {
        closed.insert(e);
        path.pop_back();
      } else if (closed.contains(next)) {
        above[e].insert(next);
        above[e] |= above[next];
        successors[e] -= above[e];
      } else if (entered.contains(next)) {
        throw CycleError({std::find(path.begin(), path.end(), next), path.end()});
      } else {
        path.push_back(next);
      }
    }
  }
  return from_order(std::move(above));
}

Poset Poset::from_order(std::vector<ElementSet> above) {
  Poset poset;
  poset.above_ = std::move(above);
  poset.below_.assign(poset.size(), ElementSet(poset.size()));
  for (Element e = 0; e < poset.size(); ++e) {
    for (const Element upper : poset.above_[e]) poset.below_[upper].insert(e);
  }
  return poset;
}

ElementSet Poset::after(ElementSet position, Element e) const {
  position -= above_[e];
  position.erase(e);
  return position;
}

std::vector<ElementSet> Poset::upper_covers() const {
  std::vector<ElementSet> result = above_;
  for (ElementSet& row : result) {
    for (const Element upper : row) row -= above_[upper];
  }
  return result;
}

std::vector<Relation> Poset::covers() const {
  std::vector<Relation> result;
  const std::vector<ElementSet> rows = upper_covers();
  for (Element e = 0; e < size(); ++e) {
    for (const Element upper : rows[e]) result.push_back({e, upper});
  }
  return result;
}

Poset Poset::dual() const {
  Poset poset = *this;
  std::swap(poset.above_, poset.below_);
  return poset;
}

Poset Poset::induced(const ElementSet& kept) const {
  std::vector<Element> number(size());
  Element count = 0;
  for (const Element e : kept) number[e] = count++;
  std::vector<ElementSet> rows(count, ElementSet(count));
  for (const Element e : kept) {
    for (const Element upper : above_[e] & kept) rows[number[e]].insert(number[upper]);
  }
  return from_order(std::move(rows));
}

NamedPoset numbered(Poset order) {
  std::vector<std::string> names;
  names.reserve(order.size());
  for (Element e = 0; e < order.size(); ++e) names.push_back(std::to_string(e));
  return {std::move(order), std::move(names)};
}

}  // namespace posetgame
