#include "census/kernel/solved_tree.hpp"

namespace pg {

void SolvedTree::descend(const OrderlyTree::Child& child) {
  const int x = poset().size;
  const Mask row = tree_.ideals()[child.row];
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

  // An element that is not in the ideal leads back to it, where it must not affect the mex.
  constexpr SmallNimber beyond_every_value = 31;
  for (const Rank rank : tree_.ideals().newest()) {
    const Mask ideal = ideal_of(rank);
    values_[ideal] = beyond_every_value;
    Mask options = 0;
    for (int e = 0; e <= x; ++e) options |= bit(values_[ideal & level.survivors[e]]);
    values_[ideal] = std::countr_one(options);
  }
}

}  // namespace pg
