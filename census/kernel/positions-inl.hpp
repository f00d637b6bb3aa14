// A node's open ideals as the rows of a table, and the row to which each move leads.
// Included once for each instruction set.
//
// A closed ideal holds no new element, so its value v is the same in all lanes: it is row v.
#if defined(POSETGAME_POSITIONS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef POSETGAME_POSITIONS_INL
#undef POSETGAME_POSITIONS_INL
#else
#define POSETGAME_POSITIONS_INL
#endif

HWY_BEFORE_NAMESPACE();
namespace pg::HWY_NAMESPACE {

constexpr int block_size = Grandchildren::block_size;

// Where a row starts, in a table with a block of lanes in each row.
using Offset = std::uint32_t;

class Positions {
 public:
  // An element outside the ideal is no move, and leads to a row of empty sets.
  static constexpr int no_move_row = max_small_size;
  static constexpr Offset no_move_offset = no_move_row * block_size;
  // No grandparent has this element, so it always leads there.
  static constexpr int no_move = max_small_size - 1;
  static constexpr int first_open_row = no_move_row + 1;

  static constexpr std::size_t offset_of(std::size_t open_ideal) {
    return (first_open_row + open_ideal) * block_size;
  }

  int size() const { return count_; }
  int capacity() const { return capacity_; }
  // These are aligned, and may be read up to a block past the end.
  const std::uint16_t* ideals() const { return ideals_.get(); }
  const std::uint16_t* complements() const { return complements_.get(); }
  const std::uint16_t* values() const { return values_.get(); }  // as bits

  void load(SolvedTree& node) {
    const IdealList& open = node.tree().ideals();
    const int count = count_ = open.size();
    const int moves = moves_ = (node.poset().size + 1) / 2 * 2;
    if (count > capacity_) grow();

    // For a moment the table of values holds the open ideals' row numbers.
    std::uint16_t* const row_of = node.values();
    SetArray survivors = node.survivors();
    survivors[node.poset().size] = node.poset().elements();
    for (int i = 0; i < count; ++i) {
      const Mask ideal = open[i];
      ideals_[i] = ideal;
      values_[i] = std::exchange(row_of[ideal], no_move_row);
      Offset* const targets = &targets_[i * max_small_size];
      for (int z = 0; z < moves; z += 2) {
        targets[z] = row_of[ideal & survivors[z]] * block_size;
        targets[z + 1] = row_of[ideal & survivors[z + 1]] * block_size;
      }
      row_of[ideal] = first_open_row + i;
    }
    for (int i = 0; i < count; ++i) {
      row_of[ideals_[i]] = values_[i];
      values_[i] = bit(values_[i]);
      complements_[i] = ~ideals_[i];
    }
    std::fill_n(&ideals_[count], window, 0xffff);  // in no ideal
  }

  // A table with a row for each position and the closed ones filled in.
  AlignedLanes new_table() const {
    AlignedLanes table = allocate_lanes(offset_of(capacity_));
    for (int value = 0; value < no_move_row; ++value) {
      std::fill_n(&table[value * block_size], block_size, bit(value));
    }
    return table;
  }

  // Moves come in pairs, which halves the loop and suits a three-way OR.
  int moves() const { return moves_; }
  // Where each move in open ideal i leads.
  const Offset* targets(int i) const { return &targets_[i * max_small_size]; }

 private:
  void grow() {
    capacity_ = std::max(2 * count_, 256);
    ideals_ = allocate_lanes(capacity_ + block_size);
    complements_ = allocate_lanes(capacity_ + block_size);
    values_ = allocate_lanes(capacity_ + block_size);
    targets_.assign(capacity_ * max_small_size, no_move_offset);
  }

  int count_ = 0;
  int moves_ = 0;
  int capacity_ = 0;
  AlignedLanes ideals_, complements_, values_;
  std::vector<Offset> targets_;
};

}  // namespace pg::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
