// Numbers the down-sets of a poset 0, 1, 2, ... without gaps.
//
// A linear extension is cut into chains, and a down-set is given by its height in each chain in
// turn. Choosing the first few heights leaves a *remainder*: the later elements that can still be
// taken. Different choices often leave the same remainder, so the remainders form a small decision
// diagram, and a down-set's number is the sum of the offsets along its path. Numbers follow the
// lexicographic order of the heights, so every move leads to a smaller one.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "engine/base/budget.hpp"
#include "engine/search/chain_cover.hpp"

namespace pg {

class DownsetIndex {
 public:
  using NodeId = std::uint32_t;

  // A remainder, whose lowest chain has `length` elements left.
  struct Node {
    std::uint64_t count;  // of its down-sets
    std::uint32_t chain;
    std::uint32_t length;
    std::uint32_t first_edge;  // one edge for each height from 0 to `length`
  };
  struct Edge {
    std::uint64_t offset;
    NodeId child;
  };
  // A node, and the number of the first down-set that goes on from there.
  struct Cursor {
    std::uint64_t base;
    NodeId node;
  };

  static constexpr NodeId empty = 0;  // the remainder without elements
  static constexpr NodeId root = 1;

  // Of more down-sets, only the first so many have numbers: enough to draw samples from.
  static constexpr std::uint64_t most_numbered = std::uint64_t{1} << 62;

  // Nothing if there are no chains, or if the diagram needs more than the budget, or than
  // `patience` seconds' worth of work, roughly counted.
  static std::optional<DownsetIndex> build(const PrimeGame& game, const ChainCover& chains,
                                           double patience, Budget& budget);

  std::uint64_t count() const { return nodes_[root].count; }  // of the numbered down-sets
  double all_downsets() const { return all_downsets_; }       // rounded
  std::size_t chain_count() const { return chains_.size(); }
  const Node& node(NodeId id) const { return nodes_[id]; }
  const std::vector<Element>& chain(std::uint32_t number) const { return chains_[number]; }
  std::uint64_t longest_chain() const;

  // Takes `height` elements of a chain, or as many of them as the remainder has.
  Cursor step(Cursor from, std::uint32_t chain, std::uint32_t height) const {
    const Node& at = nodes_[from.node];
    if (at.chain != chain) return from;
    const Edge& edge = edges_[at.first_edge + std::min(height, at.length)];
    return {from.base + edge.offset, edge.child};
  }
  // The height that the down-set with this number takes next, given that it passes through `at`.
  std::uint32_t height_towards(Cursor at, std::uint64_t number) const;

  ElementSet downset(std::uint64_t number) const;
  std::uint64_t number_of(const ElementSet& downset) const;

 private:
  DownsetIndex(Budget& budget, std::size_t size) : memory_(budget), size_(size) {}
  bool find_remainders(const PrimeGame& game, double patience, Budget& budget);
  void count_downsets();

  Reservation memory_;
  std::size_t size_;
  double all_downsets_ = 0;
  ChainCover chains_;
  std::vector<Node> nodes_;
  std::vector<Edge> edges_;
};

}  // namespace pg
