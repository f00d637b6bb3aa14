#include "census/kernel/position_array.hpp"

#include <algorithm>

namespace pg {
namespace {

// For a moment the node's table of offsets holds those of the open ideals.
template <int Elements>
void find_targets(SolvedTree& node, Position* open) {
  const IdealList& ideals = node.tree().ideals();
  const int count = ideals.size();
  std::array<Mask, max_small_size> survivors;
  std::copy(node.survivors().begin(), node.survivors().end(), survivors.begin());
  const ValueSet* const values = node.values();
  Offset* const offset_of = node.offsets();
  for (int i = 0; i < count; ++i) {
    const Mask ideal = ideals[i];
    open[i].value = 0x10001U * values[ideal];
    offset_of[ideal] = PositionArray::no_move * position_bytes;
    for (int z = 0; z < Elements; ++z) open[i].after[z] = offset_of[ideal & survivors[z]];
    offset_of[ideal] = (PositionArray::first_open + i) * position_bytes;
  }
  for (int i = 0; i < count; ++i) offset_of[ideals[i]] = lowest(open[i].value) * position_bytes;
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
