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

void Labellings::list(const Grandchildren& block, std::uint64_t* labellings) {
  load(block);
  const std::uint64_t* const by_twins = by_twins_.data();
  const int first = block.first();
  for (const Form form : forms) {
    for (int b = first, count = block.row_count(); b < count; ++b) {
      const Lanes lanes = block.masks(b)[form];
      const Mask row = block.rows()[b] | (form == over ? x_ : 0);
      const Mask unsplit = ~splits(row, ~Mask{0});
      std::uint64_t* const of_row = labellings;
      for (const int lane : members(lanes)) *labellings++ = by_twins[twins_[lane] & unsplit];
      // The last a may be b itself, which makes x and y twins.
      if (form == beside && b - first < block_size && has(lanes, b - first)) {
        labellings[-1] = by_twins[(twins_[b - first] & unsplit) | x_];
      }
      if ((lanes & (symmetric_ | tied_[b])) != 0) divide_by_cosets(form, b, of_row);
    }
  }
}

void Labellings::divide_by_cosets(Form form, int b, std::uint64_t* of_row) {
  const Lanes lanes = block_->masks(b)[form];
  const Lanes tied = form == beside ? tied_[b] : 0;
  const Mask row = block_->rows()[b] | (form == over ? x_ : 0);
  for (const int lane : members(lanes & (symmetric_ | tied))) {
    const std::uint32_t cosets =
        has(tied, lane) ? all_cosets(block_->first() + lane, b) : cosets_that_fix(lane, row);
    if (cosets == 1) continue;
    std::uint64_t& count = of_row[size_of(lanes & first_elements(lane))];
    count = cosets == 2 ? count / 2 : count / cosets;  // a division takes longer than all the rest
  }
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
