#include "engine/search/downset_index.hpp"

#include <algorithm>
#include <deque>
#include <numeric>

#include "engine/search/position_table.hpp"

namespace pg {
namespace {

// A diagram that takes more word operations than this to build, under a second, is given up:
// such posets are wide, and their tables seldom fit.
constexpr std::uint64_t most_diagram_work = 50'000'000;
constexpr std::uint64_t work_per_edge = 24;

// Cuts a linear extension into long chains; nothing if it meets an antichain wider than `widest`.
// Remainders differ only in elements that cover a placed one, so each chain starts where it adds
// the fewest of those.
std::vector<std::vector<Element>> greedy_chains(const PrimeGame& game, std::size_t widest) {
  std::vector<std::size_t> unplaced_covers(game.size());
  std::vector<Element> available;
  for (Element e = 0; e < game.size(); ++e) {
    unplaced_covers[e] = game.lower_covers[e].size();
    if (unplaced_covers[e] == 0) available.push_back(e);
  }
  std::vector<std::vector<Element>> chains;
  ElementSet touched(game.size());
  for (std::size_t fresh = 0; !available.empty();) {
    if (available.size() > widest) return {};
    // The elements from `fresh` on cover the one placed last.
    if (chains.empty() || fresh == available.size()) {
      chains.emplace_back();
      fresh = 0;
    }
    const auto cost = [&](Element e) {
      return std::pair((game.upper_covers[e] - touched).size(), game.level[e]);
    };
    const auto next = std::min_element(available.begin() + fresh, available.end(),
                                       [&](Element a, Element b) { return cost(a) < cost(b); });
    const Element e = *next;
    available.erase(next);
    chains.back().push_back(e);
    touched |= game.upper_covers[e];
    fresh = available.size();
    for (const Element upper : game.upper_covers[e]) {
      if (--unplaced_covers[upper] == 0) available.push_back(upper);
    }
  }
  return chains;
}

}  // namespace

std::optional<DownsetIndex> DownsetIndex::build(const PrimeGame& game, Budget& budget,
                                                std::uint64_t most) {
  DownsetIndex index(budget, game.size());
  index.chains_ = greedy_chains(game, std::bit_width(most));
  try {
    if (!index.chains_.empty() && index.find_remainders(game, budget, most) &&
        index.count_downsets(most)) {
      return index;
    }
  } catch (const OverBudget&) {
    // Another search may need less.
  }
  return std::nullopt;
}

// Breadth first, from the whole poset.
bool DownsetIndex::find_remainders(const PrimeGame& game, Budget& budget, std::uint64_t most) {
  const std::size_t words = game.order.elements().words().size();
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
    if (nodes_.size() > most || edges_.size() * (work_per_edge + words) > most_diagram_work) {
      return false;
    }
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

bool DownsetIndex::count_downsets(std::uint64_t most) {
  std::vector<NodeId> last_chains_first(nodes_.size() - 1);
  std::iota(last_chains_first.begin(), last_chains_first.end(), root);
  std::sort(last_chains_first.begin(), last_chains_first.end(),
            [&](NodeId a, NodeId b) { return nodes_[a].chain > nodes_[b].chain; });
  for (const NodeId id : last_chains_first) {
    Node& at = nodes_[id];
    at.count = 0;
    for (Edge& edge : std::span(edges_).subspan(at.first_edge, at.length + 1)) {
      edge.offset = at.count;
      if (nodes_[edge.child].count > most - at.count) return false;
      at.count += nodes_[edge.child].count;
    }
  }
  return true;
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
