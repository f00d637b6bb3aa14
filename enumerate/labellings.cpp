#include "enumerate/labellings.hpp"

namespace pg {

Labellings::Labellings(int size) : x_(bit(size - 2)), by_twins_(bit(size - 1)) {
  const std::uint64_t all = twin_group_order(first_elements(size - 1));
  for (Mask twins = 0; twins < by_twins_.size(); ++twins)
    by_twins_[twins] = all / twin_group_order(twins);
}

void Labellings::load(const Grandchildren& block) {
  block_ = &block;
  symmetric_ = 0;
  for (const OrderlyTree::Child& child : block.children()) {
    const int lane = child.row % block_size;
    twins_[lane] = block.tree().twins_of(child);
    if (child.automorphism_count == 0) continue;
    groups_[lane] = block.tree().group_of(child);
    symmetric_ |= bit(lane);
  }
  tied_.assign(block.row_count(), 0);
  for (const auto [b, lanes] : block.ties()) tied_[b] = lanes;
}

// Where y stays in place, the group is the stabiliser of its row in the child's.
std::uint32_t Labellings::cosets_that_fix(int lane, Mask row) const {
  std::uint32_t count = 1;
  for (const Permutation& automorphism : groups_[lane]) count += automorphism(row) == row ? 1 : 0;
  return count;
}

std::uint32_t Labellings::all_cosets(int a, int b) {
  // Without other symmetry, the only tie is the exchange of x and y.
  if (b >= block_->tree().contested() && block_->tree().group().empty()) return 2;
  found_.clear();
  block_->layer_test(b).test(block_->poset(block_->grandchild(beside, a, b)), &found_);
  return found_.size() + 1;
}

}  // namespace pg
