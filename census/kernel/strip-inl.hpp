// A strip: the grandchildren whose b lies in one window of eight open ideals, packed one to a lane.
// Included once for each instruction set.
//
// The a's of each vector lie in one window too, so that a byte shuffle can fetch each lane's entry
// from a table by a or by b.
#if defined(POSETGAME_STRIP_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef POSETGAME_STRIP_INL
#undef POSETGAME_STRIP_INL
#else
#define POSETGAME_STRIP_INL
#endif

HWY_BEFORE_NAMESPACE();
namespace pg::HWY_NAMESPACE {

// For each byte, the places of its set bits, one to a byte.
constexpr std::array<std::uint64_t, 256> bit_places = [] {
  std::array<std::uint64_t, 256> places{};
  for (Mask set = 0; set < places.size(); ++set) {
    int filled = 0;
    for (const std::uint64_t place : members(set)) places[set] |= place << 8 * filled++;
  }
  return places;
}();

class Strip {
 public:
  // A vector's lanes start at `lane`, and its window of a's at `a` within the block.
  struct Span {
    std::uint16_t lane;
    std::uint16_t a;
  };

  // `beside` and `over` have the generator's masks for the window's b's, which end before `a_end`.
  void list(const LaneBits* beside, const LaneBits* over, int a_end) {
    const int lanes_per_vector = lane_count();
    int lanes = 0;
    int vectors = 0;
    for (int a = 0; a < a_end; a += window) {
      const int first = lanes;
      for (int b = 0; b < window; ++b) {
        lanes += append(lanes, beside[b] >> a, b << 3);
        lanes += append(lanes, over[b] >> a, b << 3 | over_flag);
      }
      // Writing more spans than are kept is cheaper than a loop of unknown length.
      for (int v = 0; v * lanes_per_vector < 2 * window * window; ++v) {
        spans_[vectors + v] = {static_cast<std::uint16_t>(first + v * lanes_per_vector),
                               static_cast<std::uint16_t>(a)};
      }
      vectors += (lanes - first + lanes_per_vector - 1) / lanes_per_vector;
    }
    spans_[vectors].lane = lanes;
    vector_count_ = vectors;
  }

  int vector_count() const { return vector_count_; }
  int lane_total() const { return spans_[vector_count_].lane; }
  // A vector's lanes end where those of the next begin; the rest of it means nothing.
  Span span(int v) const { return spans_[v]; }

  // Selectors into the two windows.
  Vector a_selector(int v) const { return selector(hn::And(codes(v), broadcast(7))); }
  Vector b_selector(int v) const {
    return selector(hn::And(hn::ShiftRight<3>(codes(v)), broadcast(7)));
  }
  // The same, but yields zero where y is over x.
  Vector beside_selector(int v) const {
    return hn::Or(b_selector(v),
                  hn::Mul(hn::And(codes(v), broadcast(over_flag)), broadcast(0x0101)));
  }
  LaneMask is_over(int v) const { return hn::TestBit(codes(v), broadcast(over_flag)); }

 private:
  // A lane's code has a in bits 0 to 2, b in bits 3 to 5, and this flag if y is over x.
  static constexpr int over_flag = 0x80;
  static constexpr int most_lanes = 2 * window * block_size;

  int append(int lane, LaneBits admitted, std::uint64_t rest_of_code) {
    const Mask chosen = admitted & first_elements(window);
    const std::uint64_t codes = bit_places[chosen] | rest_of_code * 0x0101010101010101;
    std::memcpy(&codes_[lane], &codes, sizeof codes);
    return static_cast<int>(hwy::PopCount(chosen));
  }

  Vector codes(int v) const {
    return hn::PromoteTo(tag, hn::LoadU(hn::Rebind<std::uint8_t, Tag>(), &codes_[spans_[v].lane]));
  }

  int vector_count_ = 0;
  std::array<Span, most_lanes / window + 1> spans_{};
  std::array<std::uint8_t, most_lanes + max_lanes + 8> codes_{};
};

}  // namespace pg::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
