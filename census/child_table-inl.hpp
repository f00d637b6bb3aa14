// The values of a node's positions with one element added, for a block of 64 choices of its row.
// Included once for each instruction set.
//
// With x added over the ideal a, the position I has the value
//
//   f(a, I) = mex {G(I), f(a, I - z) for z in I}    if a lies in I, and else G(I).
#if defined(POSETGAME_CHILD_TABLE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef POSETGAME_CHILD_TABLE_INL
#undef POSETGAME_CHILD_TABLE_INL
#else
#define POSETGAME_CHILD_TABLE_INL
#endif

HWY_BEFORE_NAMESPACE();
namespace posetgame::HWY_NAMESPACE {

class ChildTable {
 public:
  // Takes a from open ideal `first` on, which is a multiple of the block size.
  void solve(const Positions& positions, int first) {
    if (capacity_ != positions.capacity()) {
      capacity_ = positions.capacity();
      values_ = positions.new_table(block_size);
      changes_ = allocate_lanes(capacity_ * block_size);
      subsets_.resize(capacity_);
    }
    const int end = std::min(block_size, positions.size() - first);
    for (int lane = 0; lane < end; lane += lane_count())
      solve_vector(positions, first + lane, lane);
  }

  // From open ideal 0 on, a block of lanes for each: f(a, I), and f(a, I) xor G(I).
  const std::uint16_t* values() const { return &values_[Positions::first_open_row * block_size]; }
  const std::uint16_t* table() const { return values_.get(); }
  const std::uint16_t* changes() const { return changes_.get(); }
  // The a that lie in open ideal i, which must not come before the block.
  LaneBits subsets(int i) const { return subsets_[i]; }
  const OptionMask* option_sets() const { return option_sets_.get(); }

 private:
  void solve_vector(const Positions& positions, int first, int lane) {
    std::uint16_t* const table = &values_[lane];
    std::uint16_t* const open_rows = table + Positions::first_open_row * block_size;
    std::uint16_t* const changes = &changes_[lane];
    LaneBits* const subsets = subsets_.data();
    const LaneBits earlier_lanes = (LaneBits{1} << lane) - 1;
    const std::uint16_t* const node_values = positions.values();
    const std::uint16_t* const complements = positions.complements();
    const std::uint16_t* targets = positions.targets(first);
    const int moves = positions.moves();
    const Vector a = hn::Load(tag, positions.ideals() + first);

    for (int i = 0; i < first; ++i) {
      hn::Store(broadcast(node_values[i]), tag, open_rows + i * block_size);
    }
    Vector options = hn::Zero(tag);
    for (std::size_t i = first, count = positions.size(); i < count;
         ++i, targets += max_small_size) {
      const Vector without_x = broadcast(node_values[i]);
      options = without_x;
      for (int z = 0; z < moves; z += 2) {
        options = hn::Or3(options, hn::Load(tag, table + targets[z] * block_size),
                          hn::Load(tag, table + targets[z + 1] * block_size));
      }
      const LaneMask has_x = disjoint(a, broadcast(complements[i]));
      const Vector value = hn::IfThenElse(has_x, mex(options), without_x);
      hn::Store(value, tag, open_rows + i * block_size);
      hn::Store(hn::Xor(value, without_x), tag, changes + i * block_size);
      subsets[i] = (subsets[i] & earlier_lanes) | to_bits(has_x) << lane;
    }
    hn::Store(options, tag, &option_sets_[lane]);
  }

  int capacity_ = 0;
  AlignedLanes values_, changes_;
  std::vector<LaneBits> subsets_;
  AlignedLanes option_sets_ = allocate_lanes(block_size);
};

}  // namespace posetgame::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
