// The steps of a strip: what its lanes need at each holder, an ideal that holds some b of the
// strip. Included once for each instruction set.
//
// In any other ideal y is absent, and the value is f(a, I) whatever b is. So the moves that lead
// there are gathered here once for each a, and not later for each lane.
#if defined(POSETGAME_STEPS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef POSETGAME_STEPS_INL
#undef POSETGAME_STEPS_INL
#else
#define POSETGAME_STEPS_INL
#endif

HWY_BEFORE_NAMESPACE();
namespace pg::HWY_NAMESPACE {

struct alignas(64) Step {
  // By a within its block.
  std::array<std::uint16_t, block_size> with_x;     // f(a, I)
  std::array<std::uint16_t, block_size> without_y;  // that, and the moves that leave no b
  std::array<Offset, max_small_size> targets_without_y;
  // By b within its window: f(b, I) xor G(I).
  alignas(16) std::array<std::uint16_t, window> change_by_y;

  const Offset* targets;
  Offset row;
  Mask other_moves;  // those that lead to holders
  std::uint16_t outside;
  std::uint16_t value;  // G(I)
};

class Steps {
 public:
  struct Source {
    const Positions& positions;
    const ChildTable& with_x;  // for the block of the a's
    const ChildTable& with_y;  // for the block of the b's
    int first_b;
  };

  // `a_count` lanes of the block of a's are in use.
  std::span<const Step> prepare(const Source& source, int a_count) {
    const std::size_t most = source.positions.size() - source.first_b;
    if (steps_.size() < most) steps_.resize(2 * most);
    find_holders(source);
    in_groups<4>(*this, vectors_for(a_count), source);
    return {steps_.data(), count_};
  }

  template <int Vectors>
  HWY_NOINLINE void run_group(int first_vector, const Source& source) {
    const int lane = first_vector * lane_count();
    const std::uint16_t* const by_a = source.with_x.values() + lane;
    const std::size_t moves = source.positions.moves();
    for (Step& step : std::span(steps_.data(), count_)) {
      const std::uint16_t* const row = by_a + step.row;
      Vector options[Vectors];
      for (int v = 0; v < Vectors; ++v) {
        options[v] = hn::Load(tag, row + v * lane_count());
        hn::Store(options[v], tag, &step.with_x[lane + v * lane_count()]);
      }
      add_options(by_a, step.targets_without_y.data(), moves, options);
      for (int v = 0; v < Vectors; ++v)
        hn::Store(options[v], tag, &step.without_y[lane + v * lane_count()]);
    }
  }

 private:
  // The moves that leave no b are the elements shared by all the b's that the holder has.
  HWY_NOINLINE void find_holders(const Source& source) {
    const Positions& positions = source.positions;
    const std::uint16_t* const b_window = positions.ideals() + source.first_b;
    const std::uint16_t* const by_b = source.with_y.values() + source.first_b % block_size;
    const std::uint16_t* const node_values = positions.values();
    const std::uint16_t* const complements = positions.complements();
    const Offset* const all_targets = positions.targets(0);
    const Vector none = broadcast(0xffff);
    constexpr hn::CappedTag<std::uint16_t, window> narrow;

    Step* step = steps_.data();
    for (std::size_t first = source.first_b, count = positions.size(); first < count;
         first += lane_count()) {
      const Vector outside = hn::LoadU(tag, complements + first);
      Vector common = none;
      for (int b = 0; b < window; ++b) {
        const Vector row = broadcast(b_window[b]);
        common = hn::And(common, hn::IfThenElse(disjoint(row, outside), row, none));
      }
      HWY_ALIGN std::array<std::uint16_t, max_lanes> shared;
      hn::Store(common, tag, shared.data());

      LaneBits holders = to_bits(hn::And(hn::Ne(common, none), hn::FirstN(tag, count - first)));
      for (; holders != 0; holders &= holders - 1, ++step) {
        const std::size_t lane = hwy::Num0BitsBelowLS1Bit_Nonzero64(holders);
        const std::size_t i = first + lane;
        const std::size_t row = step->row = Positions::offset_of(i);
        const Offset* const targets = step->targets = all_targets + i * max_small_size;
        const std::uint16_t value = step->value = node_values[i];
        step->outside = complements[i];
        step->other_moves = (step->outside | shared[lane]) ^ 0xffff;
        choose_targets(targets, shared[lane], step->targets_without_y.data());
        hn::Store(hn::Xor(hn::Load(narrow, by_b + row), hn::Set(narrow, value)), narrow,
                  step->change_by_y.data());
      }
    }
    count_ = step - steps_.data();
  }

  // Copies the targets of `moves`, and turns the others into no move.
  static HWY_INLINE void choose_targets(const Offset* targets, Mask moves, Offset* chosen) {
    constexpr hn::CappedTag<Offset, max_small_size> wide;
    for (std::size_t z = 0; z < max_small_size; z += hn::Lanes(wide)) {
      const auto is_chosen = hn::TestBit(hn::Set(wide, moves), hn::LoadU(wide, &element_bits[z]));
      hn::StoreU(hn::IfThenElse(is_chosen, hn::LoadU(wide, targets + z),
                                hn::Set(wide, Positions::no_move_offset)),
                 wide, chosen + z);
    }
  }

  static constexpr std::array<Offset, max_small_size> element_bits = [] {
    std::array<Offset, max_small_size> bits{};
    std::copy(singletons.begin(), singletons.end(), bits.begin());
    return bits;
  }();

  std::size_t count_ = 0;
  std::vector<Step> steps_;
};

}  // namespace pg::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
