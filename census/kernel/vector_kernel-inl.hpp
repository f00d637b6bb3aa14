// Cuts a node's grandchildren into strips, solves each, and counts the results.
// Included once for each instruction set.
#if defined(POSETGAME_VECTOR_KERNEL_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef POSETGAME_VECTOR_KERNEL_INL
#undef POSETGAME_VECTOR_KERNEL_INL
#else
#define POSETGAME_VECTOR_KERNEL_INL
#endif

HWY_BEFORE_NAMESPACE();
namespace pg::HWY_NAMESPACE {

class VectorKernel final : public Kernel {
 public:
  std::span<const OptionMask> solve_children(SolvedTree& node) override {
    positions_.load(node);
    child_options_.resize(positions_.size() + block_size);
    for (int block = 0; block < positions_.size(); block += block_size) {
      with_x_.solve(positions_, block);
      std::copy_n(with_x_.option_sets(), block_size, &child_options_[block]);
    }
    return std::span(child_options_).first(positions_.size());
  }

  void count_grandchildren(SolvedTree& node, OptionCounter& counter) override {
    positions_.load(node);
    find_reaches(node);
    for (int a_block = 0; a_block < positions_.size(); a_block += block_size) {
      if (!grandchildren_.find(node.tree(), a_block)) continue;
      with_x_.solve(positions_, a_block);
      for (int b_block = a_block; b_block < positions_.size(); b_block += block_size) {
        if (!copy_masks(b_block)) continue;
        if (b_block != a_block) with_y_.solve(positions_, b_block);
        count_square(a_block, b_block, counter);
      }
    }
  }

 private:
  // Takes the generator's masks for a block of b's, and says whether any lane is left.
  bool copy_masks(int b_block) {
    const int b_count = std::min(block_size, positions_.size() - b_block);
    LaneBits any = 0;
    for (int b = 0; b < b_count; ++b) {
      beside_[b] = grandchildren_.beside(b_block + b);
      over_[b] = grandchildren_.over(b_block + b) & with_x_.subsets(b_block + b);
      any |= beside_[b] | over_[b];
    }
    std::fill_n(&beside_[b_count], window, 0);
    std::fill_n(&over_[b_count], window, 0);
    return any != 0;
  }

  // The grandchildren with a in one block of open ideals, and b in the same or a later one.
  void count_square(int a_block, int b_block, OptionCounter& counter) {
    const ChildTable& with_y = a_block == b_block ? with_x_ : with_y_;
    const int b_end = std::min(b_block + block_size, positions_.size());
    OptionMask* end = sets_.data();
    for (int b = b_block; b < b_end; b += window) {
      const int a_count = std::min(b + window - a_block, block_size);
      strip_.list(&beside_[b - b_block], &over_[b - b_block], a_count);
      if (strip_.vector_count() == 0) continue;
      const std::span<const Step> steps = steps_.prepare({positions_, with_x_, with_y, b}, a_count);
      solver_.solve(positions_,
                    {strip_, steps, positions_.ideals() + a_block, positions_.ideals() + b, end});
      if (!always_connected_) count_disconnected(a_block, b, end, counter);
      end += strip_.lane_total();
    }
    counter.count({sets_.data(), end});
  }

  // An open ideal's reach is the union of the components that it meets.
  void find_reaches(const SolvedTree& node) {
    everything_ = node.poset().elements();
    always_connected_ = node.components().size() == 1 && positions_.ideals()[0] != 0;
    if (always_connected_) return;
    if (reach_capacity_ != positions_.capacity()) {
      reach_capacity_ = positions_.capacity();
      reaches_ = allocate_lanes(reach_capacity_ + block_size);
    }
    for (int first = 0; first < positions_.size(); first += lane_count()) {
      const Vector ideals = hn::Load(tag, positions_.ideals() + first);
      Vector reach = hn::Zero(tag);
      for (const Mask elements : node.components()) {
        const Vector component = broadcast(elements);
        reach = hn::Or(reach, hn::IfThenZeroElse(disjoint(ideals, component), component));
      }
      hn::Store(reach, tag, &reaches_[first]);
    }
  }

  // x and y connect the poset if their reaches cover it, and either overlap or y is over x.
  void count_disconnected(int a_block, int first_b, const OptionMask* sets,
                          OptionCounter& counter) const {
    for (int v = 0; v < strip_.vector_count(); ++v) {
      const auto [lane, a] = strip_.span(v);
      const Vector of_x = select(&reaches_[a_block + a], strip_.a_selector(v));
      const Vector of_y = select(&reaches_[first_b], strip_.b_selector(v));
      const LaneMask apart = hn::Or(hn::Ne(hn::Or(of_x, of_y), broadcast(everything_)),
                                    hn::AndNot(strip_.is_over(v), disjoint(of_x, of_y)));
      LaneBits rest = to_bits(hn::And(apart, hn::FirstN(tag, strip_.span(v + 1).lane - lane)));
      for (; rest != 0; rest &= rest - 1)
        counter.count_disconnected(sets[lane + std::countr_zero(rest)]);
    }
  }

  Positions positions_;
  ChildTable with_x_, with_y_;
  Grandchildren grandchildren_;
  std::array<LaneBits, block_size + window> beside_{}, over_{};
  Strip strip_;
  Steps steps_;
  StripSolver solver_;
  std::array<OptionMask, 2 * block_size * block_size + max_lanes> sets_{};
  std::vector<OptionMask> child_options_;

  AlignedLanes reaches_;
  int reach_capacity_ = 0;
  Mask everything_ = 0;
  bool always_connected_ = false;
};

std::unique_ptr<Kernel> make_vector_kernel() { return std::make_unique<VectorKernel>(); }

const char* target_name() { return hwy::TargetName(HWY_TARGET); }

}  // namespace pg::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
