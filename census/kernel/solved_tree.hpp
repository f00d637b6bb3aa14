// The orderly tree, with the Grundy value of every position of the node in hand.
//
// A position without the newest element is a position of the parent, so each step down solves
// only the ideals that hold that element.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "engine/solve/mask_solver.hpp"
#include "enumerate/orderly_tree.hpp"

namespace pg {

// A set of Grundy values: v is bit v. A single value is held in the same way, so that a set of
// options is an OR. Only positions of at most 15 elements are ever options, and their values fit.
using ValueSet = OptionMask;

// Where a position starts in the kernel's array, in bytes.
using Offset = std::uint32_t;
inline constexpr Offset position_bytes = 448;

class SolvedTree {
 public:
  explicit SolvedTree(Pruning pruning = {}, Play play = Play::normal);

  const OrderlyTree& tree() const { return tree_; }
  const SmallPoset& poset() const { return tree_.poset(); }
  std::span<const OrderlyTree::Child> children() const { return tree_.children(); }
  const OrderlyTree::Child& child_over(Mask row) const { return tree_.child_over(row); }

  void descend(const OrderlyTree::Child& child);
  void ascend() { tree_.ascend(); }

  // The move e takes the position I to I & survivors()[e].
  const SetArray& survivors() const { return levels_[poset().size].survivors; }
  // Both are indexed by ideal. The kernel keeps the value v at position v; it may borrow those
  // entries, and puts them back.
  const ValueSet* values() const { return values_.data(); }
  Offset* offsets() { return offsets_.data(); }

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
  std::array<Level, max_small_size + 1> levels_;
  std::vector<ValueSet> values_ = std::vector<ValueSet>(bit(max_small_size - 2));
  std::vector<Offset> offsets_ = std::vector<Offset>(values_.size());
};

}  // namespace pg
