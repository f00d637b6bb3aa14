#include "theory/find/family.hpp"

#include <fmt/format.h>

#include <cassert>

#include "engine/poset/constructions.hpp"
#include "theory/construct/known_witnesses.hpp"

namespace pg {

FamilyMember family_member(const SmallPoset& seed, std::size_t index, const NimberSet& option_set,
                           const RunControl& control) {
  assert(seed.size > 0);
  std::vector<Poset> factors(seed.size, antichain(1));
  factors.back() = antichain(2 * index + 1);
  Poset member = substitute(to_poset(seed), factors);

  const bool plainly = member.size() <= most_elements_solved_plainly;
  const NimberSet found = option_set_afresh(member, {}, control);
  if (found != option_set) {
    throw CheckError(fmt::format("member {} of the family has the option set {}, not {}", index + 1,
                                 to_string(found), to_string(option_set)));
  }
  return {std::move(member), plainly};
}

void for_each_family_member(WitnessQuery query, std::size_t members,
                            const std::function<void(FamilyMember)>& visit,
                            const RunControl& control) {
  if (query.option_set.empty()) {
    throw NoSuchPoset("{} has no infinite family: only the empty poset has it (Lemma 2)");
  }
  SmallPoset seed;
  query.limit = 1;
  find_witnesses(
      query, [&](std::span<const SmallPoset> posets) { seed = posets.front(); }, control);
  for (std::size_t index = 0; index < members; ++index) {
    control.throw_if_stopped();
    visit(family_member(seed, index, query.option_set, control.without_progress()));
    control.report({"members", static_cast<double>(index + 1), static_cast<double>(members)});
  }
}

}  // namespace pg
