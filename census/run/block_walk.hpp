// Walks a work unit down to its grandparents, and lists a class's posets there in blocks. It builds
// no poset of the last two sizes.
#pragma once

#include "census/count/class_filter.hpp"
#include "census/kernel/solved_tree.hpp"
#include "engine/base/run_control.hpp"

namespace pg {

class BlockWalk {
 public:
  explicit BlockWalk(const FormulaScope& scope)
      : size_(scope.size), node_(Pruning(scope.posets, scope.size), scope.play), filter_(scope) {}

  // The conditions that the blocks have not been held to.
  const std::vector<PosetClass::Bound>& later_bounds() const { return filter_.later_bounds(); }

  // Calls on_node() at each grandparent that has children, and then on_block() for its blocks.
  template <class OnNode, class OnBlock>
  void walk(const SmallPoset& root, const OnNode& on_node, const OnBlock& on_block,
            const RunControl& control) {
    go_to(node_, root);
    walk_to_size(node_, size_ - 2, [&] {
      if (node_.children().empty()) return;
      block_.load(node_.tree());
      filter_.load(block_);
      on_node();
      while (block_.next_block([&] { filter_.apply(node_, block_); })) {
        control.throw_if_stopped();
        on_block();
      }
    });
  }

  SolvedTree& node() { return node_; }
  Grandchildren& block() { return block_; }

 private:
  int size_;
  SolvedTree node_;
  Grandchildren block_;
  ClassFilter filter_;
};

}  // namespace pg
