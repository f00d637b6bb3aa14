// The kernel's recurrences, on a table with a row of vectors for each open ideal I of a node.
// Included once for each instruction set.
//
// Lane a adds x over open ideal a; one open ideal b serves y in all lanes. With z running over I:
//
//   with x        f(a, I) = mex {G(I), f(a, I - z)}                if a is in I, else G(I)
//   y beside x    h(a, I) = mex {f(a, I), f(b, I), h(a, I - z)}    if a is in I, else f(b, I)
//   y over x      c(a, I) = mex {f(a, I), G(I), c(a, I - z)}       for a in b
//
// The last two are needed only where b is in I. A move z in b takes y along, so for both it
// leads to f(a, I - z).
#if defined(POSETGAME_POSITION_TABLE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef POSETGAME_POSITION_TABLE_INL
#undef POSETGAME_POSITION_TABLE_INL
#else
#define POSETGAME_POSITION_TABLE_INL
#endif

HWY_BEFORE_NAMESPACE();
namespace posetgame::HWY_NAMESPACE {

class PositionTable {
 public:
  // Where in a row each vector stands.
  enum Column : int {
    with_x = 0,
    with_y = max_lanes,  // f(b, I), when b is not among the lanes
    beside = 2 * max_lanes,
    over = 3 * max_lanes,
  };

  int size() const { return count_; }
  Mask ideal(int index) const { return ideals_[index]; }
  Vector ideals_from(int first) const { return hn::LoadU(tag, &ideals_[first]); }

  // Lists the open ideals and where each move leads.
  void load(SolvedTree& node) {
    const IdealList& open = node.tree().ideals();
    count_ = open.size();
    elements_ = node.poset().size;
    if (count_ > capacity_) grow();

    // A closed ideal has the same value in all lanes, and that value is the number of its row.
    // For a moment the open ideals hold their row numbers too.
    std::uint16_t* const row_of = node.values();
    const SetArray survivors = node.survivors();
    for (int i = 0; i < count_; ++i) {
      const Mask position = open[i];
      ideals_[i] = position;
      values_[i] = row_of[position];
      row_of[position] = no_move_row;
      Offset* const targets = &targets_[i * max_small_size];
      for (int z = 0; z < elements_; ++z) targets[z] = row_of[position & survivors[z]] * row_length;
      row_of[position] = first_open_row + i;
    }
    for (int i = 0; i < count_; ++i) {
      row_of[ideals_[i]] = values_[i];
      values_[i] = bit(values_[i]);
    }
    hn::StoreU(hn::Zero(tag), tag, &ideals_[count_]);
  }

  // Fills a column with f for the lanes from open ideal `first` on, and returns their option sets.
  Vector add_one(int first, Column column) {
    std::uint16_t* const rows = rows_.get() + column;
    const Vector lanes = ideals_from(first);
    for (int i = 0; i < first; ++i) hn::Store(broadcast(values_[i]), tag, rows + open_row(i));
    Vector options = hn::Zero(tag);
    for (int i = first; i < count_; ++i) {
      const Vector without = broadcast(values_[i]);
      const Offset* const targets = &targets_[i * max_small_size];
      options = without;
      for (int z = 0; z < elements_; ++z)
        options = hn::Or(options, hn::Load(tag, rows + targets[z]));
      const LaneMask present = subsets(lanes, broadcast(ideals_[i]));
      hn::Store(hn::IfThenElse(present, mex(options), without), tag, rows + open_row(i));
    }
    return options;
  }

  // Computes h and c for the lanes in column with_x, which start at `first`. f(b, I) stands at
  // `y_alone` in each row. Leaves the option sets in beside_options() and over_options().
  void add_two(int first, int b, int y_alone);
  Vector beside_options() const {
    return hn::Load(tag, rows_.get() + result_row * row_length + beside);
  }
  Vector over_options() const {
    return hn::Load(tag, rows_.get() + result_row * row_length + over);
  }

 private:
  using Offset = std::uint32_t;
  using Step = void (*)(PositionTable&, int, int, int);

  // Rows 0 to 15 hold the values 0 to 15. An element outside I leads to a row of empty sets.
  static constexpr int no_move_row = max_small_size;
  static constexpr int result_row = no_move_row + 1;
  static constexpr int first_open_row = result_row + 1;
  static constexpr int row_length = 4 * max_lanes;
  // One for each size of a grandparent and each size of b.
  static constexpr int step_count = (max_small_size - 1) * max_small_size / 2;

  static constexpr std::size_t open_row(std::size_t index) {
    return (first_open_row + index) * row_length;
  }

  void grow() {
    capacity_ = std::max(2 * count_, 256);
    ideals_.resize(capacity_ + max_lanes);
    values_.resize(capacity_);
    targets_.resize(capacity_ * max_small_size);
    rows_ = hwy::AllocateAligned<std::uint16_t>(open_row(capacity_));
    if (!rows_) throw std::bad_alloc();
    for (int row = 0; row <= no_move_row; ++row) {
      std::fill_n(&rows_[row * row_length], row_length, row == no_move_row ? 0 : bit(row));
    }
  }

  // With both counts known, the loops over moves unroll and the moves stay in registers.
  template <int Elements, int InB>
  static void add_two_unrolled(PositionTable& table, int first, int b, int y_alone) {
    const Mask row_of_y = table.ideals_[b];
    std::array<const Offset*, Elements> move;  // those in b first
    Mask rest = row_of_y | (first_elements(Elements) & ~row_of_y) << max_small_size;
    for (const Offset*& targets : move) {
      targets = table.targets_.data() + lowest(rest) % max_small_size;
      rest &= rest - 1;
    }

    std::uint16_t* const rows = table.rows_.get();
    const std::uint16_t* const ideals = table.ideals_.data();
    const std::uint16_t* const values = table.values_.data();
    const Vector lanes = table.ideals_from(first);
    Vector beside_options = hn::Zero(tag);
    Vector over_options = hn::Zero(tag);
    for (int start = b, count = table.count_; start < count; start += lane_count()) {
      LaneBits supersets = to_bits(subsets(broadcast(row_of_y), hn::LoadU(tag, ideals + start)));
      if constexpr (InB == 0) supersets &= to_bits(hn::FirstN(tag, count - start));
      for (; supersets != 0; supersets &= supersets - 1) {
        const std::size_t i = start + std::countr_zero(supersets);
        std::uint16_t* const row = rows + open_row(i);
        Vector shared = hn::Load(tag, row + with_x);
        for (int z = 0; z < InB; ++z) {
          shared = hn::Or(shared, hn::Load(tag, rows + with_x + move[z][i * max_small_size]));
        }
        const Vector without_x = broadcast(row[y_alone]);
        beside_options = hn::Or(shared, without_x);
        over_options = hn::Or(shared, broadcast(values[i]));
        for (int z = InB; z < Elements; ++z) {
          const std::uint16_t* const target = rows + move[z][i * max_small_size];
          beside_options = hn::Or(beside_options, hn::Load(tag, target + beside));
          over_options = hn::Or(over_options, hn::Load(tag, target + over));
        }
        const LaneMask has_x = subsets(lanes, broadcast(ideals[i]));
        hn::Store(hn::IfThenElse(has_x, mex(beside_options), without_x), tag, row + beside);
        hn::Store(mex(over_options), tag, row + over);
      }
    }
    hn::Store(beside_options, tag, rows + result_row * row_length + beside);
    hn::Store(over_options, tag, rows + result_row * row_length + over);
  }

  template <int Index, int Elements = 0>
  static constexpr Step step_at() {
    if constexpr (Index <= Elements) {
      return &add_two_unrolled<Elements, Index>;
    } else {
      return step_at<Index - Elements - 1, Elements + 1>();
    }
  }
  template <std::size_t... Index>
  static constexpr std::array<Step, step_count> all_steps(std::index_sequence<Index...> /*all*/) {
    return {step_at<Index>()...};
  }

  int count_ = 0;
  int elements_ = 0;
  int capacity_ = 0;
  std::vector<std::uint16_t> ideals_;  // then a vector of empty sets
  std::vector<std::uint16_t> values_;  // G(I), as a bit
  std::vector<Offset> targets_;        // for each ideal and move, where the resulting row starts
  hwy::AlignedFreeUniquePtr<std::uint16_t[]> rows_;
};

HWY_INLINE void PositionTable::add_two(int first, int b, int y_alone) {
  static constexpr auto steps = all_steps(std::make_index_sequence<step_count>());
  const int in_b = hwy::PopCount(ideals_[b]);
  steps[elements_ * (elements_ + 1) / 2 + in_b](*this, first, b, y_alone);
}

}  // namespace posetgame::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
