// Who wins when no move is left.
#pragma once

#include <cstdint>
#include <string_view>

#include "engine/poset/nimber_set.hpp"

namespace pg {

// In misère play whoever moves last loses. No theorem about sums holds there.
enum class Play : std::uint8_t { normal, misere };

constexpr std::string_view name_of(Play play) { return play == Play::normal ? "normal" : "misere"; }

// The conventions differ in this alone: every other position has the mex of its options' values.
constexpr int value_of_empty(Play play) { return play == Play::normal ? 0 : 1; }

inline Nimber value_of(const NimberSet& options, Play play) {
  return options.empty() ? value_of_empty(play) : options.mex();
}

// Whether the options' values are exactly those below the position's own.
inline bool is_weakly_canonical(const NimberSet& options, Play play) {
  return options.size() == value_of(options, play);
}

}  // namespace pg
