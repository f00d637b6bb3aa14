#include "enumerate/grandchildren.hpp"

#include <algorithm>

namespace pg {

void Grandchildren::load(const OrderlyTree& tree) {
  tree_ = &tree;
  const IdealList& open = tree.ideals();
  ideal_count_ = open.size();
  count_ = tree.rows().size();
  if (std::ssize(masks_) < ideal_count_) {
    masks_.resize(ideal_count_);
    ideals_.resize(ideal_count_ + 2 * block_size);
    pruned_rows_.resize(ideals_.size());
  }
  for (int i = 0, count = ideal_count_; i < count; ++i) ideals_[i] = open[i];
  rows_ = ideals_.data();
  if (count_ < ideal_count_) {
    for (int i = 0, count = count_; i < count; ++i) pruned_rows_[i] = tree.rows()[i];
    rows_ = pruned_rows_.data();
  }
  later_children_ = tree.children();
  contenders_.clear();
  if (tree.twins() != 0 || !tree.group().empty() || tree.contested() > 0) find_contenders();
}

// An image of b ranks no higher than b, so its index is known by then.
void Grandchildren::find_contenders() {
  const int contested = tree_->contested();
  const Mask twins = tree_->twins();
  const std::span<const Permutation> group = tree_->group();
  const int end = twins != 0 || !group.empty() ? count_ : contested;
  const Rank first_open = tree_->ideals().rank(0);
  for (int b = 0; b < end; ++b) {
    const Mask row = rows_[b];
    index_of_[row] = b;
    const Mask packed_row = packed(row, twins);
    Mask least = packed_row;
    for (const Permutation& automorphism : group) least = std::min(least, automorphism(packed_row));
    if (least == row && b >= contested) continue;
    const bool is_open = tree_->rows().rank(b) - row + least >= first_open;
    const IdealIndex a = index_of_[least];
    const Standing standing = !is_open        ? Standing::barred
                              : b < contested ? tree_->standing(a)
                                              : Standing::least;
    contenders_.push_back({static_cast<IdealIndex>(b), a, standing});
  }
}

void Grandchildren::start_block() {
  first_ = later_children_.front().row / block_size * block_size;
  Lanes lanes = 0;
  Lanes tied = 0;
  std::uint32_t symmetries = 0;
  std::size_t taken = 0;
  for (const OrderlyTree::Child& child : later_children_) {
    const int lane = child.row - first_;
    if (lane >= block_size) break;
    lanes |= bit(lane);
    tied |= Lanes{child.tied} << lane;
    symmetries |= child.automorphism_count;
    ++taken;
  }
  tied_ = tied;
  symmetric_ = symmetries != 0;
  children_ = later_children_.first(taken);
  later_children_ = later_children_.subspan(taken);

  admit_packed_rows(&rows_[first_], tree_->twins(), lanes,
                    std::span(masks_).subspan(first_, count_ - first_));
  // Over the last row, x is a twin of the last element, so a row with x needs that element too.
  if (const int size = tree_->poset().size; size > 0 && tree_->rows().places()[first_] == 0) {
    for (int b = 0, count = count_; b < count; ++b) {
      masks_[b][over] &= ~Lanes{1} | rows_[b] >> (size - 1);
    }
  }
}

void Grandchildren::drop_isomorphic_copies() {
  if (symmetric_) drop_rows_moved_down();
  drop_pairs_that_are_less_swapped();
}

// y's row must be the least in its orbit under the child's group. For an uncontested child, that
// is the stabiliser of its row in the node's group.
void Grandchildren::drop_rows_moved_down() {
  Lanes uncontested = 0;
  for (const OrderlyTree::Child& child : children_) {
    if (child.row >= tree_->contested()) {
      uncontested |= bit(child.row - first_);
      continue;
    }
    for (const Permutation& automorphism : tree_->group_of(child)) {
      drop_rows_moved_down_by(automorphism, bit(child.row - first_));
    }
  }
  for (const Permutation& automorphism : tree_->group()) {
    Lanes fixed = 0;
    for (const int lane : members(uncontested)) {
      fixed |= Lanes{automorphism(rows_[first_ + lane]) == rows_[first_ + lane]} << lane;
    }
    if (fixed != 0) drop_rows_moved_down_by(automorphism, fixed);
  }
}

void Grandchildren::drop_rows_moved_down_by(const Permutation& automorphism, Lanes lanes) {
  const Mask x = bit(tree_->poset().size);
  const Mask image_of_x = automorphism(x);
  for (int b = first_ + lowest(lanes), count = count_; b < count; ++b) {
    const Mask row = rows_[b];
    const Mask image = automorphism(row);
    masks_[b][beside] &= image < row ? ~lanes : ~Lanes{0};
    masks_[b][over] &= (image | image_of_x) < (row | x) ? ~lanes : ~Lanes{0};
  }
}

// If x and y have rows of one size, y might come first: no image of b may rank below a.
void Grandchildren::drop_pairs_that_are_less_swapped() {
  ties_.clear();
  for (const auto [b, a, standing] : contenders_) {
    if (b < first_) continue;
    Lanes& admitted = masks_[b][beside];
    const Lanes through_a = lanes_through(a - first_);
    admitted &= standing == Standing::barred ? 0 : through_a;
    // Left in doubt: ties with the top layer, and a draw between a and b's least image. Without
    // a group, the draw only exchanges x and y.
    const Lanes draw = a == b ? 0 : through_a ^ lanes_through(a - first_ - 1);
    const Lanes with_layer = b >= tree_->contested()       ? 0
                             : standing == Standing::least ? tied_
                                                           : ~Lanes{0};
    for (const int lane : members(admitted & (with_layer | (tree_->group().empty() ? 0 : draw)))) {
      if (!is_least(layer_test(b).test(poset(grandchild(beside, first_ + lane, b)))))
        admitted &= ~bit(lane);
    }
    if (const Lanes lanes = admitted & (with_layer | draw)) ties_.push_back({b, lanes});
  }
}

LeastImage Grandchildren::layer_test(int b) const {
  if (b < tree_->contested()) return tree_->top_layer_test();
  return {tree_->poset().size, tree_->twins(), tree_->group()};
}

std::uint64_t Grandchildren::count() const {
  std::uint64_t total = 0;
  for (int b = first_; b < count_; ++b) {
    total += size_of(masks_[b][beside]) + size_of(masks_[b][over]);
  }
  return total;
}

}  // namespace pg
