// The smallest known poset with an option set: a seed, or sums and products of seeds.
#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "engine/base/errors.hpp"
#include "engine/base/run_control.hpp"
#include "engine/poset/nimber_set.hpp"
#include "engine/poset/poset.hpp"
#include "theory/construct/planner.hpp"

namespace pg {

// It has been solved, and has this option set.
struct Witness {
  NimberSet option_set;
  std::string expression;  // parse_expression gives `order`
  Poset order;
  bool least = false;  // it is proved that no smaller poset has the set

  std::size_t elements() const { return order.size(); }
};

// None if the set is impossible, or no poset of at most max_elements is known.
std::optional<Witness> smallest_known_poset(const NimberSet& set, const RunControl& control = {});
// The same with a planner of the caller's, which saves time over many sets.
std::optional<Witness> smallest_known_poset(const NimberSet& set, Planner& planner,
                                            const RunControl& control = {});

// It is proved that what was asked for does not exist. The message says why.
struct NoSuchPoset : CheckError {
  using CheckError::CheckError;
};

// Throws NoSuchPoset if no poset has the set.
void refuse_if_impossible(const NimberSet& set);

}  // namespace pg
