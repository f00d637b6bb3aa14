#include "theory/find/constructed.hpp"

#include "engine/poset/small_poset.hpp"

namespace pg {

SymmetricResult construct_witness(const SymmetricQuery& query, const RunControl& control) {
  refuse_if_impossible(query.option_set);
  SymmetricResult known{smallest_known_poset(query.option_set, control)};
  if (known.witness || query.seconds == 0) return known;
  return search_symmetric_posets(query, built_in_seeds(), control);
}

void for_each_known_witness(int largest_value, const std::function<void(const Witness&)>& visit,
                            const RunControl& control) {
  Planner planner(built_in_seeds());
  const Mask sets = bit(largest_value + 1);
  for (Mask set = 0; set < sets; ++set) {
    const auto witness = smallest_known_poset(NimberSet::from_bits(set), planner, control);
    if (witness) visit(*witness);
    control.report({"sets", set + 1.0, static_cast<double>(sets)});
  }
}

}  // namespace pg
