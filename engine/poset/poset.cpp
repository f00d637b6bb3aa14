#include "engine/poset/poset.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <utility>

#include "engine/poset/bit_matrix.hpp"
#include "engine/poset/graph_algorithms.hpp"

namespace pg {
namespace {

// Called when the arc `from` -> `to` runs against the finishing order, so that `to` reaches `from`.
[[noreturn]] void refuse_cycle(const BitMatrix& successors, Element from, Element to) {
  const std::vector<Element> previous = shortest_path_tree(successors, to);
  std::vector<Element> cycle = {from};
  while (cycle.back() != to) cycle.push_back(previous[cycle.back()]);
  std::reverse(cycle.begin(), cycle.end());
  throw CycleError(std::move(cycle));
}

// Turns acyclic arcs into their closure, and hands each element's upper covers to `take_covers`.
// Rows are closed from the top down. A row meets its successors from the bottom up, so it merges
// only the rows of its covers; of several equal rows in a run, as in a layer, it merges one.
template <class TakeCovers>
void close_rows(BitMatrix& rows, const std::vector<Element>& top_down, TakeCovers take_covers) {
  std::vector<Element> run(rows.size());
  ElementSet implied(rows.size());
  for (std::size_t i = 0; i < rows.size(); ++i) {
    ElementSet& row = rows[top_down[i]];
    implied.clear();
    Element merged_run = ElementSet::none;
    for (std::size_t j = row.empty() ? 0 : i; j-- > 0;) {
      const Element upper = top_down[j];
      if (run[j] == merged_run || !row.contains(upper) || implied.contains(upper)) continue;
      implied |= rows[upper];
      merged_run = run[j];
    }
    take_covers(top_down[i], row -= implied);
    row |= implied;
    run[i] = i > 0 && row == rows[top_down[i - 1]] ? run[i - 1] : i;
  }
}

// Warshall's method, which spares streams of tiny posets all allocation. Returns false, and changes
// nothing, if there is a cycle.
bool close_one_word_rows(BitMatrix& rows) {
  using Word = ElementSet::Word;
  const std::size_t size = rows.size();
  std::array<Word, 64> closed;
  for (std::size_t e = 0; e < size; ++e) closed[e] = rows[e].words()[0];
  for (std::size_t via = 0; via < size; ++via) {
    const Word onward = closed[via];
    if ((onward >> via & 1) != 0) return false;
    for (std::size_t e = 0; e < size; ++e) closed[e] |= onward & -(closed[e] >> via & 1);
  }
  for (std::size_t e = 0; e < size; ++e) rows[e].words()[0] = closed[e];
  return true;
}

}  // namespace

CycleError::CycleError(std::vector<Element> elements)
    : InputError(fmt::format("the relations contain the cycle {} < {}", fmt::join(elements, " < "),
                             elements.front())),
      cycle(std::move(elements)) {}

Poset Poset::from_relations(std::size_t size, std::span<const Relation> relations) {
  std::vector<ElementSet> successors(size, ElementSet(size));
  for (const auto [lower, upper] : relations) successors[lower].insert(upper);
  return from_arcs(std::move(successors));
}

Poset Poset::from_arcs(std::vector<ElementSet> successors) {
  for (Element e = 0; e < successors.size(); ++e) successors[e].erase(e);
  if (successors.size() <= 64 && close_one_word_rows(successors)) {
    return from_order(std::move(successors));
  }
  const std::vector<Element> top_down = finishing_order(successors);
  ElementSet unfinished = ElementSet::full(successors.size());
  for (const Element e : top_down) {
    const Element back = successors[e].first_shared(unfinished);
    if (back != ElementSet::none) refuse_cycle(successors, e, back);
    unfinished.erase(e);
  }
  close_rows(successors, top_down, [](Element, const ElementSet&) {});
  return from_order(std::move(successors));
}

Poset Poset::from_order(std::vector<ElementSet> above) {
  Poset poset;
  poset.above_ = std::move(above);
  poset.below_ = transposed(poset.above_);
  return poset;
}

ElementSet Poset::after(ElementSet position, Element e) const {
  position -= above_[e];
  position.erase(e);
  return position;
}

std::vector<ElementSet> Poset::upper_covers() const {
  BitMatrix result(size());
  BitMatrix rows = above_;
  close_rows(rows, finishing_order(rows),
             [&](Element e, const ElementSet& covers) { result[e] = covers; });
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
  std::vector<Element> list;
  for (const Element e : kept) list.push_back(e);
  return induced(list);
}

Poset Poset::induced(std::span<const Element> kept) const {
  BitMatrix rows(kept.size(), ElementSet(kept.size()));
  for (std::size_t i = 0; i < kept.size(); ++i) rows[i].gather(above_[kept[i]], kept);
  return from_order(std::move(rows));
}

std::vector<Element> Poset::linear_extension() const { return finishing_order(below_); }

NamedPoset numbered(Poset order) {
  std::vector<std::string> names;
  names.reserve(order.size());
  for (Element e = 0; e < order.size(); ++e) names.push_back(std::to_string(e));
  return {std::move(order), std::move(names)};
}

}  // namespace pg
