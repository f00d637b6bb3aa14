#include "census/lister.hpp"

#include <algorithm>

namespace pg {

Lister::Lister(int size, Method method, bool least_labellings, const Conditions& conditions,
               const RunControl& control)
    : size_(size),
      method_(method),
      least_labellings_(least_labellings),
      conditions_(&conditions),
      control_(&control) {
  if (conditions.game.empty()) return;
  if (has_grandparents()) kernel_ = make_kernel();
  for (Mask set = 0; set < bit(size); ++set)
    wanted_sets_.push_back(conditions.game.are_met_by(set));
}

std::uint64_t Lister::list(const SmallPoset& root, const PosetVisitor& visit) {
  std::uint64_t examined = 0;
  if (kernel_) {
    go_to(node_, root);
    walk_to_size(node_, size_ - 2, [&] { examined += list_by_kernel(visit); });
    return examined;
  }
  const PosetVisitor examine = [&](const SmallPoset& poset) {
    control_->throw_if_stopped();
    ++examined;
    if (!wanted_sets_.empty() && !wanted_sets_[play(poset).options]) return;
    if (conditions_->posets.contains(poset)) visit(poset);
  };
  if (method_ == Method::fast) {
    go_to(tree_, root);
    visit_descendants(tree_, size_, examine);
  } else if (least_labellings_) {
    nauty_.for_each_least_descendant(root, size_, examine);
  } else {
    nauty_.for_each_descendant(root, size_, examine);
  }
  return examined;
}

// Only the grandchildren with a wanted option set are built.
std::uint64_t Lister::list_by_kernel(const PosetVisitor& visit) {
  std::uint64_t examined = 0;
  block_.load(node_.tree());
  kernel_->load(node_, block_);
  while (block_.next_block()) {
    control_->throw_if_stopped();
    const OptionSets sets = kernel_->solve(block_);
    found_.clear();
    for (const Form form : forms) {
      examined += sets[form].size();
      const auto is_wanted = [&](OptionMask set) -> bool { return wanted_sets_[set]; };
      if (std::none_of(sets[form].begin(), sets[form].end(), is_wanted)) continue;
      const OptionMask* set = sets[form].data();
      block_.for_each(form, [&](int a, int b) {
        if (is_wanted(*set++)) found_.push_back(block_.grandchild(form, a, b));
      });
    }
    std::sort(found_.begin(), found_.end());
    for (const Grandchild grandchild : found_) {
      const SmallPoset poset = block_.poset(grandchild);
      if (conditions_->posets.contains(poset)) visit(poset);
    }
  }
  return examined;
}

std::uint64_t Lister::count_all(const SmallPoset& root) {
  if (!has_grandparents()) return list(root, [](const SmallPoset& /*poset*/) {});
  std::uint64_t count = 0;
  go_to(tree_, root);
  walk_to_size(tree_, size_ - 2, [&] {
    control_->throw_if_stopped();
    for (block_.load(tree_); block_.next_block();) count += block_.count();
  });
  return count;
}

}  // namespace pg
