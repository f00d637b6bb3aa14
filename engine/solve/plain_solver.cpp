#include "engine/solve/plain_solver.hpp"

#include <map>

namespace pg {
namespace {

Nimber plain_value(const Poset& poset, const ElementSet& position,
                   std::map<ElementSet, Nimber>& known) {
  if (const auto found = known.find(position); found != known.end()) return found->second;
  NimberSet options;
  for (const Element e : position) {
    options.insert(plain_value(poset, poset.after(position, e), known));
  }
  return known[position] = options.mex();
}

}  // namespace

Solution solve_plainly(const Poset& poset) {
  std::map<ElementSet, Nimber> known;
  Solution solution;
  for (Element e = 0; e < poset.size(); ++e) {
    solution.move_values.push_back(plain_value(poset, poset.after(poset.elements(), e), known));
  }
  return solution;
}

// Lists the down-sets in ascending order, so that each comes after all that it can move to.
std::array<std::uint8_t, max_small_size> plain_move_values(const SmallPoset& poset) {
  // Left uninitialised: only the entries of down-sets are used, each written before it is read.
  std::array<std::uint16_t, bit(max_small_size)> ideals;
  std::array<std::uint8_t, bit(max_small_size)> value;
  std::array<Mask, max_small_size> removed{};
  ideals[0] = 0;
  value[0] = 0;
  int count = 1;
  for (int e = 0; e < poset.size; ++e) {
    removed[e] = bit(e) | poset.above(e);
    for (int i = 0, earlier = count; i < earlier; ++i) {
      if (is_subset(poset.below[e], ideals[i])) ideals[count++] = ideals[i] | bit(e);
    }
  }
  for (int i = 1; i < count; ++i) {
    Mask options = 0;
    for (const int e : members(ideals[i])) options |= bit(value[ideals[i] & ~removed[e]]);
    value[ideals[i]] = std::countr_one(options);
  }
  std::array<std::uint8_t, max_small_size> result{};
  for (int e = 0; e < poset.size; ++e) result[e] = value[poset.elements() & ~removed[e]];
  return result;
}

OptionMask plain_option_mask(const SmallPoset& poset) {
  const auto values = plain_move_values(poset);
  Mask options = 0;
  for (int e = 0; e < poset.size; ++e) options |= bit(values[e]);
  return options;
}

}  // namespace pg
