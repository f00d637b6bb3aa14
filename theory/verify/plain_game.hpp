// The plain solver on one machine word, wide enough for the products of Conjecture 1. Like
// engine/plain_solver.hpp it takes a mex at every down-set and uses no theorem.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "engine/poset/small_poset.hpp"

namespace pg::verify {

inline constexpr int max_game_size = 30;

// An element's number is larger than those of all below it.
struct MaskPoset {
  MaskPoset() = default;
  explicit MaskPoset(const SmallPoset& poset);

  // What the move e leaves of the whole poset.
  Mask after(int e) const;
  Poset to_poset() const;

  int size = 0;
  std::array<Mask, max_game_size> below{};  // strictly
};

// Sets of values are masks too.
struct Values {
  std::array<std::uint8_t, max_game_size> of_move{};
  Mask options = 0;
  Mask followers = 0;

  int grundy() const { return std::countr_one(options); }
  bool weakly_canonical() const { return size_of(options) == grundy(); }
};

Values play(const MaskPoset& poset);

}  // namespace pg::verify
