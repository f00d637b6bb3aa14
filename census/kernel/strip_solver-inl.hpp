// Solves the grandchildren of a strip. Included once for each instruction set.
//
// x stands over a, and y over b and perhaps x. Taking y leaves f(a, I). Taking x leaves
// g = f(b, I) if y is beside x, and g = G(I) if y is over x. So a position with both has
//
//   h(I) = mex {f(a, I), g, h(I - z) for z in I}.
//
// Without both, one of f(a, I) and g equals G(I), and h(I) is the other: f(a, I) xor g xor G(I).
#if defined(POSETGAME_STRIP_SOLVER_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef POSETGAME_STRIP_SOLVER_INL
#undef POSETGAME_STRIP_SOLVER_INL
#else
#define POSETGAME_STRIP_SOLVER_INL
#endif

HWY_BEFORE_NAMESPACE();
namespace pg::HWY_NAMESPACE {

class StripSolver {
 public:
  struct Task {
    const Strip& strip;
    std::span<const Step> steps;
    const std::uint16_t* a_block;   // the ideals that the lanes' a's
    const std::uint16_t* b_window;  // and b's choose from
    OptionMask* option_sets;        // the result, with room for a vector after it
  };

  void solve(const Positions& positions, const Task& task) {
    if (capacity_ != positions.capacity()) {
      capacity_ = positions.capacity();
      table_ = allocate_lanes(Positions::offset_of(capacity_) * row_blocks);
    }
    in_groups<most_vectors>(*this, task.strip.vector_count(), task);
  }

  template <int Vectors>
  HWY_NOINLINE void run_group(int first_vector, const Task& task) {
    const Strip& strip = task.strip;
    std::array<std::size_t, Vectors> a_window;
    Vector a[Vectors];
    Vector b[Vectors];
    Vector both_rows[Vectors];
    for (int v = 0; v < Vectors; ++v) {
      a_window[v] = strip.span(first_vector + v).a;
      a[v] = strip.a_selector(first_vector + v);
      b[v] = strip.beside_selector(first_vector + v);
      both_rows[v] = hn::Or(select(task.a_block + a_window[v], a[v]),
                            select(task.b_window, strip.b_selector(first_vector + v)));
    }

    std::uint16_t* const table = table_.get();
    const Step* const last = &task.steps.back();
    Vector options[Vectors];
    for (const Step* step = task.steps.data();; ++step) {
      for (int v = 0; v < Vectors; ++v) options[v] = select(&step->without_y[a_window[v]], a[v]);
      Mask moves = step->other_moves;
      do {
        const std::uint16_t* const one = table + next_target(step->targets, moves) * row_blocks;
        const std::uint16_t* const other = table + next_target(step->targets, moves) * row_blocks;
        add_two_rows(one, other, options);
      } while (moves != 0);

      const Vector node_value = broadcast(step->value);
      const Vector changes = hn::LoadDup128(tag, step->change_by_y.data());
      if (step == last) {
        for (int v = 0; v < Vectors; ++v) {
          const Vector without_x = hn::Xor(hn::TableLookupBytesOr0(changes, b[v]), node_value);
          hn::StoreU(hn::Or(options[v], without_x), tag,
                     task.option_sets + strip.span(first_vector + v).lane);
        }
        return;
      }
      const Vector outside = broadcast(step->outside);
      std::uint16_t* const row = table + std::size_t{step->row} * row_blocks;
      for (int v = 0; v < Vectors; ++v) {
        const Vector change = hn::TableLookupBytesOr0(changes, b[v]);
        const Vector with_both = mex(hn::Or(options[v], hn::Xor(change, node_value)));
        const Vector without_both = hn::Xor(select(&step->with_x[a_window[v]], a[v]), change);
        hn::Store(hn::IfThenElse(disjoint(both_rows[v], outside), with_both, without_both), tag,
                  row + v * lane_count());
      }
    }
  }

 private:
  // Vectors that are solved together share addresses and hide each other's latency.
  static constexpr int most_vectors = 8;
  static constexpr std::size_t row_blocks = std::max(most_vectors * max_lanes / block_size, 1);

  // Takes a move out of a set, and gives its target: that of no move, once none is left.
  static HWY_INLINE std::size_t next_target(const Offset* targets, Mask& moves) {
    const Offset target = targets[static_cast<unsigned>(lowest(moves | bit(Positions::no_move)))];
    moves &= moves - 1;
    return target;
  }

  int capacity_ = 0;
  AlignedLanes table_;  // h(I), in the rows of the holders
};

}  // namespace pg::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
