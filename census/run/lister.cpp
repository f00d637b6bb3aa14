#include "census/run/lister.hpp"

#include <algorithm>

namespace pg {

Lister::Lister(const Selection& selection, SelectionCursor::Keep keep, const RunControl& control)
    : selection_(&selection),
      control_(&control),
      least_labellings_(selection.labelling == Labelling::least &&
                        keep != SelectionCursor::Keep::count),
      nauty_(Pruning(selection.conditions.posets, selection.size)),
      tree_(Pruning(selection.conditions.posets, selection.size)) {
  const auto& [posets, game] = selection.conditions;
  const FormulaScope scope = {posets, selection.size, selection.play};
  if (selection.method == Method::fast && selection.size >= 2) walk_.emplace(scope);
  const bool needs_sets = !game.empty() || keep == SelectionCursor::Keep::solved;
  if (!needs_sets && (!walk_ || walk_->later_bounds().empty())) return;
  if (walk_) solver_.emplace(scope, walk_->later_bounds(), std::span<Property>(), make_kernel());
  // In misère play even one element has the option 1.
  wanted_sets_.assign(bit(std::max(selection.size, 2)), true);
  for (Mask set = 0; !game.empty() && set < wanted_sets_.size(); ++set) {
    wanted_sets_[set] = game.are_met_by(NimberSet::from_bits(set), selection.play);
  }
}

std::uint64_t Lister::list(const SmallPoset& root, const Visitor& visit) {
  const Selection& selection = *selection_;
  std::uint64_t in_class = 0;
  if (solver_) {
    const auto load = [&] { solver_->load(walk_->node(), walk_->block()); };
    walk_->walk(
        root, load, [&] { in_class += list_block(visit); }, *control_);
    return in_class;
  }
  const PosetVisitor examine = [&](const SmallPoset& poset) {
    control_->throw_if_stopped();
    if (!selection.conditions.posets.contains(poset, selection.play)) return;
    ++in_class;
    if (wanted_sets_.empty()) return visit(poset, 0);
    const Mask options = play(poset, selection.play).options;
    if (wanted_sets_[options]) visit(poset, options);
  };
  if (selection.method == Method::fast) {
    go_to(tree_, root);
    visit_descendants(tree_, selection.size, examine);
  } else if (least_labellings_) {
    nauty_.for_each_least_descendant(root, selection.size, examine);
  } else {
    nauty_.for_each_descendant(root, selection.size, examine);
  }
  return in_class;
}

// Only the grandchildren with a wanted option set are built. The order of generation is by x's row
// and then by y's, so the rows of both forms are merged, and their posets dealt out by x.
std::uint64_t Lister::list_block(const Visitor& visit) {
  Grandchildren& block = walk_->block();
  const OptionSets sets = solver_->solve(walk_->node(), block).sets;
  const auto is_wanted = [&](OptionMask set) -> bool { return wanted_sets_[set]; };
  if (std::ranges::none_of(sets[beside], is_wanted) &&
      std::ranges::none_of(sets[over], is_wanted)) {
    return sets.size();
  }
  const int first = block.first();
  std::array next_set = {sets[beside].data(), sets[over].data()};
  std::array next_row = {first, first};
  const auto next_rank = [&](Form form) {
    return next_row[form] < block.row_count() ? block.grandchild(form, first, next_row[form]).y
                                              : max_rank;
  };
  for (int rows = 2 * (block.row_count() - first); rows > 0; --rows) {
    const Form form = next_rank(beside) < next_rank(over) ? beside : over;
    const SmallSet row_of_y = ideal_of(next_rank(form));
    for (const int lane : members(block.masks(next_row[form]++)[form])) {
      const OptionMask set = *next_set[form]++;
      if (is_wanted(set)) found_[lane].push_back({row_of_y, set});
    }
  }
  for (const OrderlyTree::Child& child : block.children()) {
    SmallPoset poset = block.tree().poset().with(block.rows()[child.row]).with(0);
    for (const auto [row_of_y, set] : found_[child.row - first]) {
      poset.below[poset.size - 1] = row_of_y;
      visit(poset, set);
    }
    found_[child.row - first].clear();
  }
  return sets.size();
}

std::uint64_t Lister::count_class(const SmallPoset& root) {
  if (!walk_) return list(root, [](const SmallPoset& /*poset*/, OptionMask /*options*/) {});
  std::uint64_t count = 0;
  const auto load = [&] {
    if (solver_) solver_->load(walk_->node(), walk_->block());
  };
  const auto count_block = [&] {
    if (solver_) solver_->solve(walk_->node(), walk_->block());
    count += walk_->block().count();
  };
  walk_->walk(root, load, count_block, *control_);
  return count;
}

}  // namespace pg
