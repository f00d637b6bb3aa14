#include "tests/support/plain_solver.hpp"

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

Solution solve_plainly(const Poset& poset, Play play) {
  std::map<ElementSet, Nimber> known;
  known[ElementSet(poset.size())] = value_of_empty(play);
  Solution solution{{}, play};
  for (Element e = 0; e < poset.size(); ++e) {
    solution.move_values.push_back(plain_value(poset, poset.after(poset.elements(), e), known));
  }
  return solution;
}

}  // namespace pg
