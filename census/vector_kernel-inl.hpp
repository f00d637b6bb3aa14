// Takes a node's open ideals through the position table, a vector at a time, and counts the lanes
// that the generator admits. Included once for each instruction set.
#if defined(POSETGAME_VECTOR_KERNEL_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef POSETGAME_VECTOR_KERNEL_INL
#undef POSETGAME_VECTOR_KERNEL_INL
#else
#define POSETGAME_VECTOR_KERNEL_INL
#endif

HWY_BEFORE_NAMESPACE();
namespace posetgame::HWY_NAMESPACE {

class VectorKernel final : public Kernel {
 public:
  std::span<const OptionMask> solve_children(SolvedTree& node) override {
    table_.load(node);
    child_options_.resize(table_.size() + max_lanes);
    for (int first = 0; first < table_.size(); first += lane_count()) {
      hn::StoreU(table_.add_one(first, PositionTable::with_x), tag, &child_options_[first]);
    }
    return std::span(child_options_).first(table_.size());
  }

  void count_grandchildren(SolvedTree& node, OptionCounter& counter) override {
    table_.load(node);
    find_reaches(node);
    for (int block = 0; block < table_.size(); block += Grandchildren::block_size) {
      if (!grandchildren_.find(node.tree(), block)) continue;
      const int block_end = std::min(block + Grandchildren::block_size, table_.size());
      for (int first = block; first < block_end; first += lane_count()) {
        table_.add_one(first, PositionTable::with_x);
        for (int first_b = first; first_b < table_.size(); first_b += lane_count()) {
          count_square(first, first_b, counter);
        }
      }
    }
  }

 private:
  // The grandchildren with a in one vector of open ideals and b in the same or a later one.
  void count_square(int first, int first_b, OptionCounter& counter) {
    const int shift = first % Grandchildren::block_size;
    const LaneBits all_lanes = (LaneBits{1} << lane_count()) - 1;
    const Vector lanes = table_.ideals_from(first);
    const auto y_column = first_b == first ? PositionTable::with_x : PositionTable::with_y;
    bool y_column_is_ready = first_b == first;
    OptionMask* sets_end = sets_.data();
    OptionMask* disconnected_end = disconnected_.data();

    for (int b = first_b, end = std::min(b + lane_count(), table_.size()); b < end; ++b) {
      const LaneBits beside = grandchildren_.beside(b) >> shift & all_lanes;
      const LaneBits over =
          grandchildren_.over(b) >> shift & to_bits(subsets(lanes, broadcast(table_.ideal(b))));
      if ((beside | over) == 0) continue;
      if (!std::exchange(y_column_is_ready, true)) table_.add_one(first_b, y_column);

      table_.add_two(first, b, y_column + b - first_b);
      sets_end = append(sets_end, table_.beside_options(), beside);
      sets_end = append(sets_end, table_.over_options(), over);
      if (always_connected_) continue;
      const LaneBits beside_apart = beside & ~joining_lanes(first, b);
      const LaneBits over_apart = reaches_[b] == everything_ ? 0 : over;
      disconnected_end = append(disconnected_end, table_.beside_options(), beside_apart);
      disconnected_end = append(disconnected_end, table_.over_options(), over_apart);
    }
    counter.count({sets_.data(), sets_end});
    counter.count_disconnected({disconnected_.data(), disconnected_end});
  }

  // An open ideal's reach is the union of the components that it meets.
  void find_reaches(const SolvedTree& node) {
    everything_ = node.poset().elements();
    always_connected_ = node.components().size() == 1 && table_.ideal(0) != 0;
    if (always_connected_) return;
    reaches_.resize(std::max<std::size_t>(reaches_.size(), table_.size() + max_lanes));
    for (int first = 0; first < table_.size(); first += lane_count()) {
      Vector reach = hn::Zero(tag);
      for (const Mask component : node.components()) {
        const Vector met = hn::And(table_.ideals_from(first), broadcast(component));
        reach = hn::Or(reach, hn::IfThenZeroElse(hn::Eq(met, hn::Zero(tag)), broadcast(component)));
      }
      hn::StoreU(reach, tag, &reaches_[first]);
    }
  }

  // Side by side, x and y connect the poset if their reaches overlap and cover it.
  LaneBits joining_lanes(int first, int b) const {
    const Vector of_x = hn::LoadU(tag, &reaches_[first]);
    const Vector of_y = broadcast(reaches_[b]);
    return to_bits(hn::AndNot(hn::Eq(hn::And(of_x, of_y), hn::Zero(tag)),
                              hn::Eq(hn::Or(of_x, of_y), broadcast(everything_))));
  }

  using Square = std::array<OptionMask, (2 * max_lanes + 1) * max_lanes>;

  PositionTable table_;
  Grandchildren grandchildren_;
  std::vector<OptionMask> child_options_;
  std::vector<std::uint16_t> reaches_;
  Mask everything_ = 0;
  bool always_connected_ = false;
  Square sets_{};
  Square disconnected_{};
};

std::unique_ptr<Kernel> make_vector_kernel() { return std::make_unique<VectorKernel>(); }

const char* target_name() { return hwy::TargetName(HWY_TARGET); }

}  // namespace posetgame::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
