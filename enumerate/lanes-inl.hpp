// Vectors of 16-bit lanes. Compiled once for each instruction set.
#if defined(POSETGAME_LANES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef POSETGAME_LANES_INL
#undef POSETGAME_LANES_INL
#else
#define POSETGAME_LANES_INL
#endif

#include <hwy/highway.h>

#include <bit>
#include <cstdint>

#include "engine/poset/small_poset.hpp"
#include "enumerate/lanes.hpp"

HWY_BEFORE_NAMESPACE();
namespace pg::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using Tag = hn::CappedTag<SmallSet, block_size>;
using Vector = hn::Vec<Tag>;
constexpr Tag tag;
constexpr int lane_count = hn::MaxLanes(tag);

HWY_INLINE Vector broadcast(Mask set) { return hn::Set(tag, static_cast<SmallSet>(set)); }

HWY_INLINE hn::Mask<Tag> is_subset(Vector part, Vector whole) {
  return hn::Eq(hn::And(part, whole), part);
}

static_assert(std::endian::native == std::endian::little);

HWY_INLINE Lanes to_lanes(hn::Mask<Tag> mask) {
  std::uint64_t bits = 0;
  hn::StoreMaskBits(tag, mask, reinterpret_cast<std::uint8_t*>(&bits));
  return bits;
}

// Those of a block of sets that hold `part`.
HWY_INLINE Lanes supersets(Mask part, const SmallSet* block) {
  Lanes found = 0;
  for (int lane = 0; lane < block_size; lane += lane_count) {
    found |= to_lanes(is_subset(broadcast(part), hn::LoadU(tag, block + lane))) << lane;
  }
  return found;
}

// Those that lie within `whole`.
HWY_INLINE Lanes subsets(Mask whole, const SmallSet* block) {
  Lanes found = 0;
  for (int lane = 0; lane < block_size; lane += lane_count) {
    found |= to_lanes(is_subset(hn::LoadU(tag, block + lane), broadcast(whole))) << lane;
  }
  return found;
}

}  // namespace pg::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
