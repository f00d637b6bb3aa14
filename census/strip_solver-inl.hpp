// Solves the grandchildren of a strip. Included once for each instruction set.
//
// x stands over a, and y over b and perhaps x. Taking y leaves f(a, I). Taking x leaves
// g = f(b, I) if y is beside x, and g = G(I) if y is over x. So a position with both has
//
//   h(I) = mex {f(a, I), g, h(I - z) for z in I}.
//
// Without both, one of f(a, I) and g equals G(I), and h(I) is the other: f(a, I) xor g xor G(I).
// Only the holders, the ideals that hold some b of the strip, need a step. In all others
// h(I) = f(a, I), so the moves that lead there are gathered once for each a and not for each lane.
#if defined(POSETGAME_STRIP_SOLVER_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef POSETGAME_STRIP_SOLVER_INL
#undef POSETGAME_STRIP_SOLVER_INL
#else
#define POSETGAME_STRIP_SOLVER_INL
#endif

HWY_BEFORE_NAMESPACE();
namespace posetgame::HWY_NAMESPACE {

class StripSolver {
 public:
  struct Task {
    const Positions& positions;
    const ChildTable& with_x;  // for the block of the a's
    const ChildTable& with_y;  // for the block of the b's
    const Strip& strip;
    int first_a;  // of the block
    int first_b;  // of the window
  };

  // Writes the option sets from `sets` on, and anything in the rest of the last vector.
  void solve(const Task& task, OptionMask* sets) {
    if (capacity_ != task.positions.capacity()) grow(task.positions);
    find_holders(task);
    for (int a = 0; a < block_size && task.first_a + a <= task.first_b; a += lane_count()) {
      gather_moves_that_take_y(task, a);
    }
    for (int first = 0; first < task.strip.vector_count(); first += most_vectors) {
      solve_some<most_vectors>(task, first, sets);
    }
  }

 private:
  // Vectors that are solved together share addresses and hide each other's latency.
  static constexpr int most_vectors = 8;
  static constexpr int row_length = most_vectors * max_lanes;

  void grow(const Positions& positions) {
    capacity_ = positions.capacity();
    holders_.resize(capacity_);
    shared_ = allocate_lanes(capacity_ + block_size);
    without_y_ = allocate_lanes(capacity_ * block_size);
    table_ = allocate_lanes((Positions::first_open_row + capacity_) * row_length);
  }

  // The moves that leave no b behind are the elements shared by all the b's in the holder.
  void find_holders(const Task& task) {
    const std::uint16_t* const ideals = task.positions.ideals();
    const int count = task.positions.size();
    const int last_b = std::min(task.first_b + window, count) - 1;
    const Vector none = broadcast(0xffff);
    std::uint32_t* holder = holders_.data();
    for (int first = task.first_b; first < count; first += lane_count()) {
      const Vector outside = hn::LoadU(tag, task.positions.complements() + first);
      Vector shared = none;
      for (int b = 0; b < window; ++b) {
        const Vector row = broadcast(ideals[std::min(task.first_b + b, last_b)]);
        shared = hn::IfThenElse(disjoint(row, outside), hn::And(shared, row), shared);
      }
      hn::StoreU(shared, tag, &shared_[first]);
      LaneBits found = to_bits(hn::And(hn::Ne(shared, none), hn::FirstN(tag, count - first)));
      for (; found != 0; found &= found - 1) *holder++ = first + std::countr_zero(found);
    }
    holder_count_ = holder - holders_.data();
    most_shared_ = hwy::PopCount(ideals[last_b]);
  }

  // Takes a move out of a set, and gives the row that it leads to: once none is left, no_move_row.
  static HWY_INLINE std::size_t next_target(const std::uint16_t* targets, Mask& moves) {
    const std::size_t row = targets[lowest(moves | bit(Positions::no_move))];
    moves &= moves - 1;
    return row;
  }

  void gather_moves_that_take_y(const Task& task, int a) {
    const std::uint16_t* const table = task.with_x.table() + a;
    const std::uint16_t* const all_targets = task.positions.targets(0);
    const std::uint16_t* const shared = shared_.get();
    const std::size_t most_moves = most_shared_;
    std::uint16_t* gathered = &without_y_[a];
    for (const std::size_t i : std::span(holders_.data(), holder_count_)) {
      const std::uint16_t* const targets = all_targets + i * max_small_size;
      Mask moves = shared[i];
      Vector options = hn::Zero(tag);
      for (std::size_t taken = 0; taken < most_moves; taken += 2) {
        const Vector one = hn::Load(tag, table + next_target(targets, moves) * block_size);
        const Vector other = hn::Load(tag, table + next_target(targets, moves) * block_size);
        options = hn::Or3(options, one, other);
      }
      hn::Store(options, tag, gathered);
      gathered += block_size;
    }
  }

  template <int Vectors>
  HWY_INLINE void solve_some(const Task& task, int first, OptionMask* sets) {
    if constexpr (Vectors > 1) {
      if (task.strip.vector_count() - first < Vectors)
        return solve_some<Vectors - 1>(task, first, sets);
    }
    solve_vectors<Vectors>(task, first, sets);
  }

  template <int Vectors>
  HWY_NOINLINE void solve_vectors(const Task& task, int first, OptionMask* sets) {
    const Positions& positions = task.positions;
    const Strip& strip = task.strip;
    const int step = lane_count();
    Vector a[Vectors], b[Vectors], both_rows[Vectors], options[Vectors];
    std::size_t a_window[Vectors];
    for (int v = 0; v < Vectors; ++v) {
      a_window[v] = strip.span(first + v).a;
      a[v] = strip.a_selector(first + v);
      b[v] = strip.beside_selector(first + v);
      both_rows[v] = hn::Or(select(positions.ideals() + task.first_a + a_window[v], a[v]),
                            select(positions.ideals() + task.first_b, strip.b_selector(first + v)));
      options[v] = hn::Zero(tag);
    }

    std::uint16_t* const table = table_.get();
    const std::uint16_t* const a_values = task.with_x.values();
    const std::uint16_t* const b_changes = task.with_y.changes() + task.first_b % block_size;
    const std::uint16_t* without_y = without_y_.get();
    const std::uint16_t* const node_values = positions.values();
    const std::uint16_t* const complements = positions.complements();
    const std::uint16_t* const all_targets = positions.targets(0);
    const std::uint16_t* const shared = shared_.get();

    for (const std::size_t i : std::span(holders_.data(), holder_count_)) {
      for (int v = 0; v < Vectors; ++v) options[v] = select(without_y + a_window[v], a[v]);
      without_y += block_size;
      const std::uint16_t* const targets = all_targets + i * max_small_size;
      Mask moves = 0xffff ^ (complements[i] | shared[i]);
      do {
        const std::uint16_t* const one = table + next_target(targets, moves) * row_length;
        const std::uint16_t* const other = table + next_target(targets, moves) * row_length;
        for (int v = 0; v < Vectors; ++v) {
          options[v] =
              hn::Or3(options[v], hn::Load(tag, one + v * step), hn::Load(tag, other + v * step));
        }
      } while (moves != 0);
      const Vector outside = broadcast(complements[i]);
      const Vector node_value = broadcast(node_values[i]);
      const Vector changes = hn::LoadDup128(tag, b_changes + i * block_size);
      for (int v = 0; v < Vectors; ++v) {
        const Vector f = select(a_values + i * block_size + a_window[v], a[v]);
        const Vector change = hn::TableLookupBytesOr0(changes, b[v]);
        options[v] = hn::Or3(options[v], f, hn::Xor(change, node_value));
        hn::Store(
            hn::IfThenElse(disjoint(both_rows[v], outside), mex(options[v]), hn::Xor(f, change)),
            tag, table + (Positions::first_open_row + i) * row_length + v * step);
      }
    }
    for (int v = 0; v < Vectors; ++v)
      hn::StoreU(options[v], tag, sets + strip.span(first + v).lane);
  }

  int capacity_ = 0;
  std::vector<std::uint32_t> holders_;
  std::size_t holder_count_ = 0;
  AlignedLanes shared_;
  std::size_t most_shared_ = 0;
  AlignedLanes without_y_;
  AlignedLanes table_;
};

}  // namespace posetgame::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
