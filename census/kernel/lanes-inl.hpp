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
namespace pg::HWY_NAMESPACE {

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

HWY_INLINE LaneMask disjoint(Vector a, Vector b) { return hn::Eq(hn::And(a, b), hn::Zero(tag)); }

static_assert(std::endian::native == std::endian::little);

HWY_INLINE LaneBits to_bits(LaneMask mask) {
  LaneBits bits = 0;
  hn::StoreMaskBits(tag, mask, reinterpret_cast<std::uint8_t*>(&bits));
  return bits;
}

// What one byte shuffle can choose from: eight lanes, or the one of the scalar target.
constexpr int window = std::min(8, max_lanes);

// The shuffle that gives each lane the entry of a window that it names.
HWY_INLINE Vector selector(Vector entries) {
  return hn::Add(hn::Mul(entries, broadcast(0x0202)), broadcast(0x0100));
}

// A selector with the top bit of both bytes set yields zero.
HWY_INLINE Vector select(const std::uint16_t* entries, Vector selector) {
  return hn::TableLookupBytesOr0(hn::LoadDup128(tag, entries), selector);
}

template <int Vectors>
HWY_INLINE void add_two_rows(const std::uint16_t* one, const std::uint16_t* other,
                             Vector (&options)[Vectors]) {
  for (int v = 0; v < Vectors; ++v) {
    options[v] = hn::Or3(options[v], hn::Load(tag, one + v * lane_count()),
                         hn::Load(tag, other + v * lane_count()));
  }
}

HWY_INLINE int vectors_for(int lanes) { return (lanes + lane_count() - 1) / lane_count(); }

template <int Most, class Worker, class Task>
HWY_INLINE void run_one_group(Worker& worker, int first, int vectors, const Task& task) {
  if constexpr (Most > 1) {
    if (vectors < Most) return run_one_group<Most - 1>(worker, first, vectors, task);
  }
  worker.template run_group<Most>(first, task);
}

// Calls worker.run_group<V>(first, task) on groups of V <= Most vectors that cover all `vectors`.
// With V known, the loops over a group unroll and its vectors stay in registers.
template <int Most, class Worker, class Task>
HWY_INLINE void in_groups(Worker& worker, int vectors, const Task& task) {
  for (int first = 0; first < vectors; first += Most)
    run_one_group<Most>(worker, first, vectors - first, task);
}

using AlignedLanes = hwy::AlignedFreeUniquePtr<std::uint16_t[]>;

inline AlignedLanes allocate_lanes(std::size_t count) {
  AlignedLanes lanes = hwy::AllocateAligned<std::uint16_t>(count);
  if (!lanes) throw std::bad_alloc();
  std::fill_n(lanes.get(), count, 0);
  return lanes;
}

}  // namespace pg::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
