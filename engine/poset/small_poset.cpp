#include "engine/poset/small_poset.hpp"

namespace pg {

Poset to_poset(const SmallPoset& poset) {
  std::vector<ElementSet> above(poset.size, ElementSet(poset.size));
  for (int e = 0; e < poset.size; ++e) above[e].words()[0] = poset.above(e);
  return Poset::from_order(std::move(above));
}

}  // namespace pg
