// What the kernel knows about each ideal I of a node, and where each move leads.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "census/kernel/solved_tree.hpp"
#include "census/tuning.hpp"
#include "enumerate/grandchildren.hpp"

namespace pg {

// A set for each choice of a in a block.
struct alignas(64) Line {
  std::array<ValueSet, block_size> lanes;
};

// The lanes in use with y beside x, and then the same with y over x.
struct alignas(64) BothForms {
  std::array<ValueSet, 2 * block_size> lanes;
};

// Most rows start with a run of elements 0, 1, ..., so the moves among the first few are united
// once for all rows.
using tuning::prefix_count;
using tuning::prefix_step;

struct Position {
  // f(a, I), and then {f(a, I - z) for z in I} over each prefix.
  std::array<Line, 1 + prefix_count> with_x;
  BothForms with_y;                                // for the row in hand
  std::array<Offset, max_grandparent_size> after;  // I - z
  std::uint32_t value;  // G(I), in both halves, which a vector loads faster than one

  const ValueSet* f() const { return with_x[0].lanes.data(); }
};

static_assert(sizeof(Position) == position_bytes);
static_assert(position_bytes / 64 % 2 == 1, "an odd stride uses all sets of the cache");

// The closed ideals hold no new element, so their value v is the same in all lanes: they are
// position v. An element outside I is no move, and leads to a position without values. The open
// ideals follow in their order.
class PositionArray {
 public:
  static constexpr int no_move = max_small_size;
  static constexpr int first_open = no_move + 1;

  void reserve(int open_ideals);
  // Fills in `after` and `value`.
  void find_moves(SolvedTree& node);

  Position* data() { return positions_.data(); }
  Position* open() { return data() + first_open; }

 private:
  std::vector<Position> positions_;
};

inline const Position& at_offset(const Position* data, Offset offset) {
  return *reinterpret_cast<const Position*>(reinterpret_cast<const std::byte*>(data) + offset);
}

// {make.template operator()<0>(), ...}: a table of a function's versions, for loops that should
// know their length.
template <int Count, class Make>
constexpr auto versions(Make make) {
  return [&]<int... Index>(std::integer_sequence<int, Index...>) {
    return std::array{make.template operator()<Index>()...};
  }
  (std::make_integer_sequence<int, Count>());
}

}  // namespace pg
