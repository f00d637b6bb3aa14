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
namespace pg::HWY_NAMESPACE {

// Adds to `options` the lanes of the rows at the first `moves` targets.
template <int Vectors>
HWY_INLINE void add_options(const std::uint16_t* table, const Offset* targets, std::size_t moves,
                            Vector (&options)[Vectors]) {
  for (std::size_t z = 0; z < max_small_size; z += 2) {  // a constant bound, so that it unrolls
    if (z == moves) break;
    add_two_rows(table + targets[z], table + targets[z + 1], options);
  }
}

class ChildTable {
 public:
  // Takes a from open ideal `first` on, which is a multiple of the block size.
  void solve(const Positions& positions, int first) {
    if (capacity_ != positions.capacity()) {
      capacity_ = positions.capacity();
      values_ = positions.new_table();
      subsets_.resize(capacity_);
    }
    first_ = first;
    in_groups<4>(*this, vectors_for(std::min(block_size, positions.size() - first)), positions);
  }

  // f(a, I), with a block of lanes in each row of Positions.
  const std::uint16_t* values() const { return values_.get(); }
  // The a that lie in open ideal i, which must not come before the block.
  LaneBits subsets(int i) const { return subsets_[i]; }
  // Of the node with x added.
  const OptionMask* option_sets() const { return option_sets_.get(); }

  template <int Vectors>
  HWY_NOINLINE void run_group(int first_vector, const Positions& positions) {
    const int step = lane_count();
    const int lane = first_vector * step;
    Vector a[Vectors];
    Vector options[Vectors];
    for (int v = 0; v < Vectors; ++v)
      a[v] = hn::Load(tag, positions.ideals() + first_ + lane + v * step);

    // Vector stores may alias anything, so the loops read only local copies of the members.
    const std::uint16_t* const table = &values_[lane];
    std::uint16_t* row = &values_[lane + Positions::offset_of(0)];
    LaneBits* const subsets = subsets_.data();
    const std::uint16_t* const node_values = positions.values();
    const std::uint16_t* const complements = positions.complements();
    const Offset* targets = positions.targets(first_ + lane);
    const std::size_t moves = positions.moves();
    const std::size_t last = positions.size() - 1;

    std::size_t i = 0;
    for (const std::size_t end = first_ + lane; i < end; ++i, row += block_size) {
      for (int v = 0; v < Vectors; ++v) hn::Store(broadcast(node_values[i]), tag, row + v * step);
    }
    for (;; ++i, row += block_size, targets += max_small_size) {
      const Vector without_x = broadcast(node_values[i]);
      for (Vector& set : options) set = without_x;
      add_options(table, targets, moves, options);
      const Vector outside = broadcast(complements[i]);
      LaneBits inside = 0;
      for (int v = 0; v < Vectors; ++v) {
        const LaneMask has_x = disjoint(a[v], outside);
        hn::Store(hn::IfThenElse(has_x, mex(options[v]), without_x), tag, row + v * step);
        inside |= to_bits(has_x) << v * step;
      }
      subsets[i] = lane == 0 ? inside : subsets[i] | inside << lane;
      if (i == last) break;
    }
    for (int v = 0; v < Vectors; ++v) hn::Store(options[v], tag, &option_sets_[lane + v * step]);
  }

 private:
  int capacity_ = 0;
  int first_ = 0;
  AlignedLanes values_;
  std::vector<LaneBits> subsets_;
  AlignedLanes option_sets_ = allocate_lanes(block_size);
};

}  // namespace pg::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
