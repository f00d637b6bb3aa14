// A node's grandchildren as bit masks, found without visiting its children.
//
// A grandchild adds x over the row a, and then y either beside x, over the row b, or over x and b.
// The a's come in blocks. Each mask belongs to one b, and its bit i stands for a = first() + i.
//
// In a pruned tree both are among the node's rows, since a grandchild in the class is still there
// without x.
#pragma once

#include <cstdint>
#include <vector>

#include "enumerate/lanes.hpp"
#include "enumerate/orderly_tree.hpp"
#include "enumerate/packed_rows.hpp"

namespace pg {

inline constexpr int max_grandparent_size = max_small_size - 2;

// The ranks of the two new rows. Grandchildren are generated in this order.
struct Grandchild {
  Rank x;
  Rank y;

  auto operator<=>(const Grandchild&) const = default;
};

class Grandchildren {
 public:
  // Takes the node in hand, which must stay so.
  void load(const OrderlyTree& tree);
  // Moves on to the next block that has children, and says whether there is one. filter() may call
  // keep(), which spares the tests of symmetry for the pairs that it drops.
  template <class Filter>
  bool next_block(const Filter& filter) {
    if (later_children_.empty()) return false;
    start_block();
    filter();
    drop_isomorphic_copies();
    return true;
  }
  bool next_block() {
    return next_block([] {});
  }
  void keep(Form form, int b, Lanes lanes) { masks_[b][form] &= lanes; }

  const OrderlyTree& tree() const { return *tree_; }
  // The tree's lists as sets, which can be read for a block past their ends.
  const SmallSet* ideals() const { return ideals_.data(); }
  int ideal_count() const { return ideal_count_; }
  const SmallSet* rows() const { return rows_; }
  int row_count() const { return count_; }

  int first() const { return first_; }
  // Needs b >= first().
  const RowMasks& masks(int b) const { return masks_[b]; }
  std::uint64_t count() const;

  // Calls visit(a, b) for each of one form, in the order of b and then of a.
  template <class Visit>
  void for_each(Form form, const Visit& visit) const {
    const RowMasks* const masks = masks_.data();
    for (int first = first_, b = first, count = count_; b < count; ++b) {
      for (const int lane : members(masks[b][form])) visit(first + lane, b);
    }
  }

  Grandchild grandchild(Form form, int a, int b) const {
    const Rank x = form == over ? rank_of_element(tree_->poset().size) : 0;
    return {tree_->rows().rank(a), tree_->rows().rank(b) + x};
  }
  SmallPoset poset(Grandchild rows) const {
    return tree_->poset().with(ideal_of(rows.x)).with(ideal_of(rows.y));
  }

  // The children in the block.
  std::span<const OrderlyTree::Child> children() const { return children_; }

  // The pairs beside each other in which an automorphism may move y, other than to a twin.
  struct Ties {
    IdealIndex b;
    Lanes lanes;
  };
  std::span<const Ties> ties() const { return ties_; }
  // The test that decides those.
  LeastImage layer_test(int b) const;

 private:
  // A b that may come before x or among the top layer, once it is relabelled.
  struct Contender {
    IdealIndex b;
    IdealIndex least_image;
    Standing standing;
  };

  void find_contenders();
  void start_block();
  void drop_isomorphic_copies();
  void drop_rows_moved_down();
  void drop_rows_moved_down_by(const Permutation& automorphism, Lanes lanes);
  void drop_pairs_that_are_less_swapped();

  const OrderlyTree* tree_ = nullptr;
  int ideal_count_ = 0;
  int count_ = 0;  // of the rows
  int first_ = 0;
  Lanes tied_ = 0;
  bool symmetric_ = false;  // whether a child in the block has a group
  std::span<const OrderlyTree::Child> children_, later_children_;
  std::vector<SmallSet> ideals_, pruned_rows_;
  const SmallSet* rows_ = nullptr;  // one of those
  std::vector<RowMasks> masks_;
  std::vector<Contender> contenders_;
  std::vector<Ties> ties_;
  std::vector<IdealIndex> index_of_ = std::vector<IdealIndex>(bit(max_grandparent_size));
};

}  // namespace pg
