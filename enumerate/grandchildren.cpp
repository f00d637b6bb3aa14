#include "enumerate/grandchildren.hpp"

#include <algorithm>

namespace pg {

Grandchildren::Lanes Grandchildren::lanes_through(int a) const {
  return a < first_ ? 0 : ~Lanes{0} >> std::max(first_ + block_size - 1 - a, 0);
}

bool Grandchildren::find(const OrderlyTree& tree, int first) {
  tree_ = &tree;
  first_ = first;
  const IdealList& ideals = tree.ideals();
  const int count = ideals.size();
  if (beside_.size() < static_cast<std::size_t>(count)) {
    beside_.resize(count);
    over_.resize(count);
  }

  const auto before = [](const OrderlyTree::Child& child, int row) { return child.row < row; };
  std::span<const OrderlyTree::Child> block = tree.children();
  if (count > block_size) {
    block = {std::lower_bound(block.begin(), block.end(), first, before),
             std::lower_bound(block.begin(), block.end(), first + block_size, before)};
  }
  if (block.empty()) return false;

  Lanes children = 0;
  Lanes symmetric = 0;
  tied_ = 0;
  for (const OrderlyTree::Child& child : block) {
    const int lane = child.row - first;
    children |= Lanes{1} << lane;
    tied_ |= Lanes{child.tied} << lane;
    symmetric |= child.automorphism_count;
  }
  Lanes so_far = 0;
  for (int b = first; b < count; ++b) {
    so_far = so_far << 1 | 1;
    beside_[b] = children & so_far;
    over_[b] = children;
  }

  drop_unpacked_rows();
  if (symmetric != 0) {
    for (const OrderlyTree::Child& child : block) {
      for (const Permutation& automorphism : tree.group_of(child)) {
        drop_rows_moved_down_by(automorphism, Lanes{1} << (child.row - first));
      }
    }
  }
  if (tree.twins() != 0 || !tree.group().empty() || tree.contested() > 0) {
    drop_pairs_that_are_less_swapped();
  }
  return true;
}

// y's row must be packed in each pair of twins that x leaves together.
void Grandchildren::drop_unpacked_rows() {
  const IdealList& ideals = tree_->ideals();
  const int count = ideals.size();
  const int block_end = std::min(first_ + block_size, count);
  for (const int pair : members(tree_->twins())) {
    Lanes splitting = 0;
    for (int a = block_end - 1; a >= first_; --a) {
      splitting = splitting << 1 | (splits(ideals[a], bit(pair)) != 0 ? 1 : 0);
    }
    for (int b = first_; b < count; ++b) {
      const Lanes packs = gaps(ideals[b], bit(pair)) == 0 ? ~Lanes{0} : 0;
      beside_[b] &= splitting | packs;
      over_[b] &= splitting | packs;
    }
  }
  // Over ideal 0, x is a twin of the last element, so a row with x needs that element too.
  const int size = tree_->poset().size;
  if (first_ > 0 || size == 0) return;
  for (int b = 0; b < count; ++b) over_[b] &= ~Lanes{1} | ideals[b] >> (size - 1);
}

// y's row must be the least in its orbit under the child's group.
void Grandchildren::drop_rows_moved_down_by(const Permutation& automorphism, Lanes lane) {
  const IdealList& ideals = tree_->ideals();
  const Mask x = bit(tree_->poset().size);
  const Mask image_of_x = automorphism(x);
  for (int b = first_ + std::countr_zero(lane), count = ideals.size(); b < count; ++b) {
    const Mask image = automorphism(ideals[b]);
    beside_[b] &= image < ideals[b] ? ~lane : ~Lanes{0};
    over_[b] &= (image | image_of_x) < (ideals[b] | x) ? ~lane : ~Lanes{0};
  }
}

// If x and y have rows of one size, y might come first: no image of b may rank below a.
void Grandchildren::drop_pairs_that_are_less_swapped() {
  const IdealList& ideals = tree_->ideals();
  const int count = ideals.size();
  const int contested = tree_->contested();
  const std::span<const Permutation> group = tree_->group();
  for (int b = 0; b < count; ++b) index_of_[ideals[b]] = b;

  for (int b = first_; b < count; ++b) {
    const Mask packed_row = packed(ideals[b], tree_->twins());
    Mask least = packed_row;
    for (const Permutation& automorphism : group) least = std::min(least, automorphism(packed_row));
    if (least == ideals[b] && b >= contested) continue;

    const bool open = ideals.rank(b) - ideals[b] + least >= ideals.rank(0);
    const int a = index_of_[least];
    const Standing standing = !open           ? Standing::barred
                              : b < contested ? tree_->standing(a)
                                              : Standing::least;
    beside_[b] &= standing == Standing::barred ? 0 : lanes_through(a);
    if (beside_[b] == 0) continue;

    // What is left in doubt: ties with the top layer, and a draw between a and b's least image.
    Lanes suspects = group.empty() || a == b ? 0 : lanes_through(a) ^ lanes_through(a - 1);
    if (b < contested) suspects |= standing == Standing::least ? tied_ : ~Lanes{0};
    if ((suspects & beside_[b]) == 0) continue;
    const LeastImage new_layer_test(tree_->poset().size, tree_->twins(), group);
    test_pairs(b, suspects, b < contested ? tree_->top_layer_test() : new_layer_test);
  }
}

void Grandchildren::test_pairs(int b, Lanes suspects, LeastImage test) {
  const IdealList& ideals = tree_->ideals();
  for (Lanes rest = suspects & beside_[b]; rest != 0; rest &= rest - 1) {
    const int lane = std::countr_zero(rest);
    const SmallPoset grandchild = tree_->poset().with(ideals[first_ + lane]).with(ideals[b]);
    if (!is_least(test.test(grandchild))) beside_[b] &= ~(Lanes{1} << lane);
  }
}

}  // namespace pg
