// A seeded random search of symmetric posets of two levels, for a set that no known poset has.
#pragma once

#include <cstdint>
#include <optional>

#include "theory/construct/known_witnesses.hpp"

namespace pg {

// The search tells no larger values apart.
inline constexpr Nimber largest_value_searched = 15;
inline constexpr std::int64_t most_search_seconds = 366 * 24 * 3600;

struct SymmetricQuery {
  NimberSet option_set;
  double seconds = 0;
  std::uint64_t seed = 0;
};

struct SymmetricResult {
  std::optional<Witness> witness;
  std::uint64_t posets = 0;  // solved, counting repeats
};

// Every poset with few option values that it meets joins `seeds`, and it ends as soon as the set
// can be built from them. So one seed gives one witness, whatever the threads, if the time
// suffices. Throws InputError for a value above largest_value_searched.
SymmetricResult search_symmetric_posets(const SymmetricQuery& query, Seeds seeds,
                                        const RunControl& control = {});

}  // namespace pg
