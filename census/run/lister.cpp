#include "census/run/lister.hpp"

#include <algorithm>

namespace pg {

Lister::Lister(int size, Method method, bool least_labellings, const Conditions& conditions,
               const RunControl& control)
    : size_(size),
      method_(method),
      least_labellings_(least_labellings),
      conditions_(&conditions),
      control_(&control),
      nauty_(Pruning(conditions.posets, size)),
      tree_(Pruning(conditions.posets, size)) {
  if (method == Method::fast && size >= 2) walk_.emplace(conditions.posets, size, Play::normal);
  if (conditions.game.empty()) return;
  if (walk_) kernel_ = make_kernel();
  for (Mask set = 0; set < bit(size); ++set)
    wanted_sets_.push_back(conditions.game.are_met_by(set));
}

std::uint64_t Lister::list(const SmallPoset& root, const PosetVisitor& visit) {
  std::uint64_t in_class = 0;
  if (walk_ && kernel_) {
    const auto load = [&] { kernel_->load(walk_->node(), walk_->block()); };
    walk_->walk(
        root, load, [&] { in_class += list_block(visit); }, *control_);
    return in_class;
  }
  const PosetVisitor examine = [&](const SmallPoset& poset) {
    control_->throw_if_stopped();
    if (!conditions_->posets.contains(poset)) return;
    ++in_class;
    if (wanted_sets_.empty() || wanted_sets_[play(poset).options]) visit(poset);
  };
  if (method_ == Method::fast) {
    go_to(tree_, root);
    visit_descendants(tree_, size_, examine);
  } else if (least_labellings_) {
    nauty_.for_each_least_descendant(root, size_, examine);
  } else {
    nauty_.for_each_descendant(root, size_, examine);
  }
  return in_class;
}

// Only the grandchildren with a wanted option set are built.
std::uint64_t Lister::list_block(const PosetVisitor& visit) {
  const Grandchildren& block = walk_->block();
  const OptionSets sets = kernel_->solve(block);
  const auto is_wanted = [&](OptionMask set) -> bool { return wanted_sets_[set]; };
  found_.clear();
  for (const Form form : forms) {
    if (std::none_of(sets[form].begin(), sets[form].end(), is_wanted)) continue;
    const OptionMask* set = sets[form].data();
    block.for_each(form, [&](int a, int b) {
      if (is_wanted(*set++)) found_.push_back(block.grandchild(form, a, b));
    });
  }
  std::sort(found_.begin(), found_.end());
  for (const Grandchild grandchild : found_) visit(block.poset(grandchild));
  return sets[beside].size() + sets[over].size();
}

std::uint64_t Lister::count_class(const SmallPoset& root) {
  if (!walk_) return list(root, [](const SmallPoset& /*poset*/) {});
  std::uint64_t count = 0;
  walk_->walk(
      root, [] {}, [&] { count += walk_->block().count(); }, *control_);
  return count;
}

}  // namespace pg
