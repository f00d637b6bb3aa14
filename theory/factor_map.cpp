#include "theory/factor_map.hpp"

#include <fmt/format.h>

#include "engine/base/errors.hpp"
#include "engine/base/location.hpp"
#include "engine/solve/solver.hpp"

namespace pg {
namespace {

std::string flaw_text(const NamedPoset& poset, const FactorMap& map, const MapFlaw& flaw) {
  const auto name = [&](Element e) { return excerpt(poset.names[e]); };
  const char* const side = poset.order.less(flaw.related, flaw.outside) ? "below" : "above";
  return fmt::format(
      "the map is not order compressing: {0} and {1} are in the factor {2} and {3} is outside it, "
      "but {0} is {4} {3} and {1} is not",
      name(flaw.related), name(flaw.unrelated), excerpt(map[flaw.factor].name), name(flaw.outside),
      side);
}

}  // namespace

// If all members of each factor have the same relations to the rest, any one member of each gives
// the quotient, which is therefore a poset.
std::optional<MapFlaw> flaw_of(const Poset& poset, const FactorMap& map) {
  for (std::size_t factor = 0; factor < map.size(); ++factor) {
    const Element first = map[factor].members.front();
    ElementSet rest = poset.elements();
    for (const Element member : map[factor].members) rest.erase(member);
    for (const Element member : map[factor].members) {
      for (const auto* const relation : {&poset.above(), &poset.below()}) {
        ElementSet difference = (*relation)[first];
        const Element outside = (difference ^= (*relation)[member]).first_shared(rest);
        if (outside == ElementSet::none) continue;
        return (*relation)[first].contains(outside) ? MapFlaw{factor, first, member, outside}
                                                    : MapFlaw{factor, member, first, outside};
      }
    }
  }
  return std::nullopt;
}

SolvedMap solve_map(const NamedPoset& poset, const FactorMap& map, const SolveOptions& options,
                    const RunControl& control) {
  if (const auto flaw = flaw_of(poset.order, map)) throw CheckError(flaw_text(poset, map, *flaw));
  SolvedMap solved;
  std::vector<Element> firsts;
  for (const MappedFactor& factor : map) {
    firsts.push_back(factor.members.front());
    solved.factor_options.push_back(
        solve(poset.order.induced(factor.members), options, control).option_set());
  }
  solved.quotient = poset.order.induced(firsts);
  solved.option_set = solve(poset.order, options, control).option_set();
  return solved;
}

}  // namespace pg
