// The kernel's vectors: a 16-bit lane for each poset. Included once for each instruction set.
//
// A Grundy value v is held as the bit 2^v, so a set of values is an OR. Only positions of at most
// 15 elements are ever options, and their values fit.
#if defined(POSETGAME_LANES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef POSETGAME_LANES_INL
#undef POSETGAME_LANES_INL
#else
#define POSETGAME_LANES_INL
#endif

HWY_BEFORE_NAMESPACE();
namespace posetgame::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using Tag = hn::CappedTag<std::uint16_t, 32>;
using Vector = hn::Vec<Tag>;
using LaneMask = hn::Mask<Tag>;
using LaneBits = std::uint64_t;  // lane i is bit i

constexpr Tag tag;
constexpr int max_lanes = hn::MaxLanes(tag);

HWY_INLINE int lane_count() { return static_cast<int>(hn::Lanes(tag)); }

HWY_INLINE Vector broadcast(Mask value) { return hn::Set(tag, static_cast<std::uint16_t>(value)); }

// The lowest bit that is not set.
HWY_INLINE Vector mex(Vector options) {
  return hn::AndNot(options, hn::Add(options, broadcast(1)));
}

HWY_INLINE LaneMask subsets(Vector part, Vector whole) {
  return hn::Eq(hn::AndNot(whole, part), hn::Zero(tag));
}

static_assert(std::endian::native == std::endian::little);

HWY_INLINE LaneBits to_bits(LaneMask mask) {
  LaneBits bits = 0;
  hn::StoreMaskBits(tag, mask, reinterpret_cast<std::uint8_t*>(&bits));
  return bits;
}

// Writes the chosen lanes at `end`, which needs room for a vector, and returns the new end.
HWY_INLINE OptionMask* append(OptionMask* end, Vector sets, LaneBits chosen) {
  const LaneMask mask = hn::LoadMaskBits(tag, reinterpret_cast<const std::uint8_t*>(&chosen));
  hn::StoreU(hn::Compress(sets, mask), tag, end);
  return end + hwy::PopCount(chosen);
}

}  // namespace posetgame::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
