#include "theory/family.hpp"

#include <fmt/format.h>

#include <cassert>

#include "engine/base/errors.hpp"
#include "engine/poset/constructions.hpp"
#include "engine/solve/solver.hpp"
#include "theory/verify/plain_game.hpp"

namespace pg {
namespace {

// The poset's labelling must be natural.
NimberSet option_set_by_definition(const Poset& poset) {
  verify::MaskPoset masks;
  for (; masks.size < static_cast<int>(poset.size()); ++masks.size) {
    masks.below[masks.size] = poset.below(masks.size).words().front();
  }
  return NimberSet::from_bits(play(masks).options);
}

}  // namespace

FamilyMember family_member(const SmallPoset& seed, std::size_t index, const NimberSet& option_set) {
  assert(seed.size > 0);
  std::vector<Poset> factors(seed.size, antichain(1));
  factors.back() = antichain(2 * index + 1);
  Poset member = substitute(to_poset(seed), factors);

  const bool plainly = member.size() <= most_elements_solved_plainly;
  const NimberSet found = plainly ? option_set_by_definition(member) : solve(member).option_set();
  if (found != option_set) {
    throw CheckError(fmt::format("member {} of the family has the option set {}, not {}", index + 1,
                                 to_string(found), to_string(option_set)));
  }
  return {std::move(member), plainly};
}

}  // namespace pg
