#include "census/kernel/position_array.hpp"

namespace pg {
namespace {

// For a moment the node's table of values holds the places of the open ideals.
template <int Elements>
void find_targets(SolvedTree& node, Position* open) {
  const IdealList& ideals = node.tree().ideals();
  const int count = ideals.size();
  const SetArray survivors = node.survivors();
  SmallNimber* const place_of = node.values();
  for (int i = 0; i < count; ++i) {
    const Mask ideal = ideals[i];
    open[i].value = 0x10001U << std::exchange(place_of[ideal], PositionArray::no_move);
    for (int z = 0; z < Elements; ++z) {
      open[i].after[z] = place_of[ideal & survivors[z]] * sizeof(Position);
    }
    place_of[ideal] = PositionArray::first_open + i;
  }
  for (int i = 0; i < count; ++i) place_of[ideals[i]] = lowest(open[i].value);
}

constexpr auto target_finders =
    versions<max_grandparent_size + 1>([]<int Elements>() { return find_targets<Elements>; });

}  // namespace

void PositionArray::reserve(int open_ideals) {
  if (std::ssize(positions_) >= first_open + open_ideals) return;
  positions_.resize(first_open + open_ideals);
  for (int value = 0; value < no_move; ++value) positions_[value].with_x[0].lanes.fill(bit(value));
}

void PositionArray::find_moves(SolvedTree& node) {
  reserve(node.tree().ideals().size());
  target_finders[node.poset().size](node, open());
}

}  // namespace pg
