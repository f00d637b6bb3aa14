// The orderly tree, with the Grundy value of every position of the node in hand.
//
// A position without the newest element is a position of the parent, so each step down solves
// only the ideals that hold that element.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "enumerate/orderly_tree.hpp"

namespace pg {

// A Grundy value, wide enough for the kernel to put the number of a position in its place.
using SmallNimber = std::uint16_t;

class SolvedTree {
 public:
  const OrderlyTree& tree() const { return tree_; }
  const SmallPoset& poset() const { return tree_.poset(); }
  std::span<const OrderlyTree::Child> children() const { return tree_.children(); }
  const OrderlyTree::Child& child_over(Mask row) const { return tree_.child_over(row); }

  void descend(const OrderlyTree::Child& child);
  void ascend() { tree_.ascend(); }

  // The move e takes the position I to I & survivors()[e].
  const SetArray& survivors() const { return levels_[poset().size].survivors; }
  // Indexed by ideal. The kernel may borrow entries, and puts them back.
  SmallNimber* values() { return values_.data(); }
  std::span<const SmallSet> components() const {
    const Level& level = levels_[poset().size];
    return {level.components.data(), level.component_count};
  }

 private:
  struct Level {
    SetArray survivors{};
    SetArray components{};
    std::size_t component_count = 0;
  };

  OrderlyTree tree_;
  std::array<Level, max_small_size> levels_;
  std::vector<SmallNimber> values_ = std::vector<SmallNimber>(bit(max_small_size - 2));
};

}  // namespace pg
