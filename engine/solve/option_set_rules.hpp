// What is proved about the sets that can be option sets. docs/theory.md has the proofs.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "engine/poset/nimber_set.hpp"

namespace pg {

// The reason why no poset of any size has this option set, if a rule gives one.
inline std::optional<std::string_view> why_impossible(const NimberSet& set) {
  if (set.size() == 1 && set.values().front() > 1) {
    return "only an antichain has a single option value, and that value is 0 or 1";
  }
  return std::nullopt;
}

// No smaller poset has this option set, as a position of m elements has a value of at most m.
inline std::size_t least_possible_size(const NimberSet& set) {
  return set.empty() ? 0 : std::size_t{set.values().back()} + 1;
}

}  // namespace pg
