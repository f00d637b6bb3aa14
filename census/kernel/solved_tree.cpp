#include "census/kernel/solved_tree.hpp"

#include <utility>

namespace pg {

SolvedTree::SolvedTree(Pruning pruning, Play play) : tree_(std::move(pruning)) {
  values_[0] = bit(value_of_empty(play));
  offsets_[0] = value_of_empty(play) * position_bytes;
}

void SolvedTree::descend(const OrderlyTree::Child& child) {
  const int x = poset().size;
  const Mask row = tree_.rows()[child.row];
  const Level& parent = levels_[x];
  Level& level = levels_[x + 1];
  tree_.descend(child);

  for (int e = 0; e < max_small_size; ++e) {
    level.survivors[e] = parent.survivors[e] | ((row & singletons[e]) == 0 ? bit(x) : 0);
  }
  level.survivors[x] = first_elements(x);

  Mask joined = bit(x);
  std::size_t apart = 0;
  for (std::size_t i = 0; i < parent.component_count; ++i) {
    const Mask component = parent.components[i];
    const bool touches = (component & row) != 0;
    joined |= touches ? component : 0;
    level.components[apart] = component;
    apart += touches ? 0 : 1;
  }
  level.components[apart] = joined;
  level.component_count = apart + 1;

  ValueSet* const values = values_.data();
  for (const Rank rank : tree_.ideals().newest()) {
    const Mask ideal = ideal_of(rank);
    values[ideal] = 0;  // an element that is not in the ideal leads back to it
    ValueSet options = 0;
    for (int e = 0; e < max_small_size; ++e) {  // a constant bound, so that it unrolls
      options |= values[ideal & level.survivors[e]];
      if (e == x) break;
    }
    values[ideal] = ~options & (options + 1);
    offsets_[ideal] = std::countr_one(options) * position_bytes;
  }
}

}  // namespace pg
