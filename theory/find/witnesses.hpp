// The smallest posets with a given option set: the census kernel searches size by size, and the
// plain solver confirms each poset that it finds.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>

#include "engine/base/errors.hpp"
#include "engine/base/run_control.hpp"
#include "engine/poset/nimber_set.hpp"
#include "engine/poset/small_poset.hpp"

namespace pg {

inline constexpr int default_find_size = 11;
// Posets found wait in memory until their size is done: 34 bytes each.
inline constexpr std::int64_t most_posets_found = 10'000'000;

struct WitnessQuery {
  NimberSet option_set;
  int up_to = 0;
  std::optional<std::size_t> limit;  // without one, all posets of the least size
};

// Gets the posets of one size, at least one, in an order that does not depend on the threads.
using WitnessVisitor = std::function<void(std::span<const SmallPoset>)>;

// The set occurs, but only beyond the sizes searched. The message says what is known of it.
struct NoWitnessFound : CheckError {
  NoWitnessFound(const std::string& message, bool known) : CheckError(message), is_known(known) {}
  bool is_known;  // whether smallest_known_poset has one
};

// Returns how many were found. If none was, throws NoWitnessFound, or NoSuchPoset if the set
// is impossible.
std::size_t find_witnesses(const WitnessQuery& query, const WitnessVisitor& visit,
                           const RunControl& control = {});

}  // namespace pg
