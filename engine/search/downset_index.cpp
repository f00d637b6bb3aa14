#include "engine/search/downset_index.hpp"

#include <algorithm>
#include <deque>
#include <numeric>

#include "engine/base/tuning.hpp"
#include "engine/search/position_table.hpp"

namespace pg {
namespace {

constexpr std::size_t most_edges = 1U << 31;

}  // namespace

std::optional<DownsetIndex> DownsetIndex::build(const PrimeGame& game, const ChainCover& chains,
                                                double patience, Budget& budget) {
  if (chains.empty()) return std::nullopt;
  DownsetIndex index(budget, game.size());
  index.chains_ = chains;
  const auto find = [&] { return index.find_remainders(game, patience, budget); };
  if (!unless_over_budget(find).value_or(false)) return std::nullopt;
  index.count_downsets();
  return index;
}

// Breadth first, from the whole poset.
bool DownsetIndex::find_remainders(const PrimeGame& game, double patience, Budget& budget) {
  const std::size_t words = game.order.elements().words().size();
  const double affordable_edges = std::min<double>(
      most_edges, patience * tuning::diagram_work_per_second / (tuning::work_per_edge + words));
  PositionTable ids(budget, 1);
  Reservation queue_memory(budget);
  std::deque<ElementSet> queue;
  const auto id_of = [&](const ElementSet& remainder, std::uint32_t chain) {
    if (const auto known = ids.find(remainder.words())) return *known;
    while (chain < chains_.size() && !remainder.contains(chains_[chain][0])) ++chain;
    ids.insert(remainder.words(), nodes_.size());
    nodes_.push_back({1, chain, 0, 0});
    queue.push_back(remainder);
    return static_cast<NodeId>(nodes_.size() - 1);
  };
  id_of(ElementSet(size_), 0);
  queue.clear();
  id_of(game.order.elements(), 0);

  for (NodeId id = root; !queue.empty(); ++id, queue.pop_front()) {
    // A vector that grows holds its old and its new storage for a moment.
    memory_.raise_to(3 * (nodes_.size() * sizeof(Node) + edges_.size() * sizeof(Edge)));
    queue_memory.raise_to(queue.size() * (words * 8 + 48));
    if (static_cast<double>(edges_.size()) > affordable_edges) return false;
    if (id % 256 == 0) budget.count_positions(0);
    ElementSet& rest = queue.front();
    ElementSet child;
    const std::uint32_t chain = nodes_[id].chain;
    nodes_[id].first_edge = edges_.size();
    for (const Element e : chains_[chain]) {
      if (!rest.contains(e)) break;
      rest.erase(e);
      child = rest;
      edges_.push_back({0, id_of(child -= game.order.above(e), chain + 1)});
      ++nodes_[id].length;
    }
    edges_.push_back({0, id_of(rest, chain + 1)});
  }
  return true;
}

void DownsetIndex::count_downsets() {
  std::vector<NodeId> last_chains_first(nodes_.size() - 1);
  std::iota(last_chains_first.begin(), last_chains_first.end(), root);
  std::sort(last_chains_first.begin(), last_chains_first.end(),
            [&](NodeId a, NodeId b) { return nodes_[a].chain > nodes_[b].chain; });
  std::vector<double> all(nodes_.size());
  all[empty] = 1;
  for (const NodeId id : last_chains_first) {
    Node& at = nodes_[id];
    at.count = 0;
    for (Edge& edge : std::span(edges_).subspan(at.first_edge, at.length + 1)) {
      edge.offset = at.count;
      at.count = std::min(at.count + nodes_[edge.child].count, most_numbered);
      all[id] += all[edge.child];
    }
  }
  all_downsets_ = all[root];
}

std::uint64_t DownsetIndex::longest_chain() const {
  std::size_t longest = 0;
  for (const std::vector<Element>& elements : chains_) longest = std::max(longest, elements.size());
  return longest;
}

std::uint32_t DownsetIndex::height_towards(Cursor at, std::uint64_t number) const {
  const auto edges = std::span(edges_).subspan(node(at.node).first_edge, node(at.node).length + 1);
  const auto reached = [&](const Edge& edge) { return at.base + edge.offset <= number; };
  return std::partition_point(edges.begin(), edges.end(), reached) - edges.begin() - 1;
}

ElementSet DownsetIndex::downset(std::uint64_t number) const {
  ElementSet result(size_);
  for (Cursor at = {0, root}; at.node != empty;) {
    const std::uint32_t lowest = node(at.node).chain;
    const std::uint32_t height = height_towards(at, number);
    for (std::uint32_t i = 0; i < height; ++i) result.insert(chains_[lowest][i]);
    at = step(at, lowest, height);
  }
  return result;
}

std::uint64_t DownsetIndex::number_of(const ElementSet& downset) const {
  Cursor at = {0, root};
  while (at.node != empty) {
    const std::vector<Element>& lowest = chains_[node(at.node).chain];
    const auto end = std::partition_point(lowest.begin(), lowest.end(),
                                          [&](Element e) { return downset.contains(e); });
    at = step(at, node(at.node).chain, end - lowest.begin());
  }
  return at.base;
}

}  // namespace pg
