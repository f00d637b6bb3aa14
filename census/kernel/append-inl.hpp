// Writes the chosen lanes of a line one after another. Compiled once for each instruction set.
#if defined(POSETGAME_APPEND_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef POSETGAME_APPEND_INL
#undef POSETGAME_APPEND_INL
#else
#define POSETGAME_APPEND_INL
#endif

#include <hwy/highway.h>

#include <algorithm>
#include <array>
#include <cstdint>

#include "census/kernel/position_array.hpp"
#include "enumerate/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace pg::HWY_NAMESPACE {

// Both forms choose among the first `Width` lanes, write rubbish after them, and return their end.
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3

template <int Width>
HWY_INLINE ValueSet* append(const ValueSet* line, std::uint64_t chosen, ValueSet* end) {
  constexpr hn::CappedTag<ValueSet, Width> d;
  const auto* const bits = reinterpret_cast<const std::uint8_t*>(&chosen);
  return end + hn::CompressBitsStore(hn::Load(d, line), bits, d, end);
}

#else  // Without an instruction for it, Highway 1.0 copies a table at each call.

// What one byte shuffle can choose from: eight lanes, or the one of the scalar target.
constexpr int window = std::min(8, lane_count);

// For each set of lanes in a window, the shuffle that moves them to the front.
alignas(16) constexpr auto gathering_shuffles = [] {
  std::array<std::array<std::uint16_t, window>, bit(window)> shuffles{};
  for (Lanes chosen = 0; chosen < shuffles.size(); ++chosen) {
    int place = 0;
    for (const int lane : members(chosen)) shuffles[chosen][place++] = 0x0100 + 0x0202 * lane;
  }
  return shuffles;
}();

template <int Width>
HWY_INLINE ValueSet* append(const ValueSet* line, Lanes chosen, ValueSet* end) {
  constexpr hn::CappedTag<ValueSet, window> d;
  for (int lane = 0; lane < Width; lane += window) {
    const Lanes in_window = chosen >> lane & first_elements(window);
    const auto shuffle = hn::Load(d, gathering_shuffles[in_window].data());
    hn::StoreU(hn::TableLookupBytes(hn::Load(d, line + lane), shuffle), d, end);
    end += hwy::PopCount(in_window);
  }
  return end;
}

#endif

}  // namespace pg::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
