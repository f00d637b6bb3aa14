// A node's grandchildren as bit masks, found without visiting its children.
//
// A grandchild adds x over open ideal a, and then y either beside x, over open ideal b, or over
// x and b. The a's come in blocks. Each mask belongs to one b, and its bit i stands for
// a = first() + i.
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
  // Moves on to the next block that has children, and says whether there is one.
  bool next_block();

  const OrderlyTree& tree() const { return *tree_; }
  // The open ideals, which can be read for a block past their end.
  const SmallSet* ideals() const { return ideals_.data(); }
  int ideal_count() const { return count_; }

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
    return {tree_->ideals().rank(a), tree_->ideals().rank(b) + x};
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
  void drop_rows_moved_down();
  void drop_rows_moved_down_by(const Permutation& automorphism, Lanes lanes);
  void drop_pairs_that_are_less_swapped(Lanes tied);

  const OrderlyTree* tree_ = nullptr;
  int count_ = 0;
  int first_ = 0;
  std::span<const OrderlyTree::Child> children_, later_children_;
  std::vector<SmallSet> ideals_;
  std::vector<RowMasks> masks_;
  std::vector<Contender> contenders_;
  std::vector<Ties> ties_;
  std::vector<IdealIndex> index_of_ = std::vector<IdealIndex>(bit(max_grandparent_size));
};

}  // namespace pg
