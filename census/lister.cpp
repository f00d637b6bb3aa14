#include "census/lister.hpp"

namespace pg {

bool Lister::for_each(const SmallPoset& root, int size, const ListVisitor& visit) {
  if (method_ == Method::nauty || root.size == size) {
    return nauty_.for_each_descendant(root, size, [&](const SmallPoset& poset) {
      return visit({poset, wanted_.options ? plain_option_mask(poset) : OptionMask{0},
                    wanted_.automorphisms ? nauty_.group_order(poset) : 0});
    });
  }
  go_to(node_, root);
  return walk_to_size(node_, size - 1, [&] { return visit_children(visit); });
}

bool Lister::visit_children(const ListVisitor& visit) {
  const OrderlyTree& tree = node_.tree();
  std::span<const OptionMask> options;
  if (wanted_.options) options = kernel_->solve_children(node_);
  ListedPoset listed = {tree.poset().with(0)};
  for (const OrderlyTree::Child& child : tree.children()) {
    listed.poset.below[tree.poset().size] = tree.ideals()[child.row];
    if (wanted_.options) listed.options = options[child.row];
    if (wanted_.automorphisms) listed.automorphisms = tree.group_order_of(child);
    if (!visit(listed)) return false;
  }
  return true;
}

}  // namespace pg
