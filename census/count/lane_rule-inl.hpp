// What the rules of lane_formulas.cpp share. A rule has load(node), and values(rows, form, a, b)
// for the a's from `a` on. Compiled once for each instruction set.
#if defined(POSETGAME_LANE_RULE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef POSETGAME_LANE_RULE_INL
#undef POSETGAME_LANE_RULE_INL
#else
#define POSETGAME_LANE_RULE_INL
#endif

#include <hwy/highway.h>

#include <vector>

#include "enumerate/grandchildren.hpp"
#include "enumerate/lanes-inl.hpp"
#include "enumerate/poset_class.hpp"

HWY_BEFORE_NAMESPACE();
namespace pg::HWY_NAMESPACE {

struct LaneRule {
  static Range possible(const SmallPoset& /*node*/) { return {}; }
  static int if_over(Form form) { return form == over ? 1 : 0; }

  int of_node = 0;
  bool all_false = false;  // and then values() is not called
};

// A set or a number for each row of a node, with room for a block past the last.
class ByRow {
 public:
  // `of` takes a vector of rows.
  template <class Function>
  HWY_INLINE void fill(const Grandchildren& node, const Function& of) {
    const std::size_t room = node.row_count() + block_size;
    if (lanes_.size() < room) lanes_.resize(room);
    for (int i = 0; i < node.row_count(); i += lane_count) {
      hn::StoreU(of(hn::LoadU(tag, node.rows() + i)), tag, &lanes_[i]);
    }
  }

  HWY_INLINE Vector from(int a) const { return hn::LoadU(tag, &lanes_[a]); }
  HWY_INLINE Mask operator[](int b) const { return lanes_[b]; }

 private:
  std::vector<SmallSet> lanes_;
};

HWY_INLINE hn::Mask<Tag> is_empty(Vector sets) { return hn::Eq(sets, hn::Zero(tag)); }

HWY_INLINE Vector maximal_among(const SmallPoset& poset, Vector sets) {
  Vector covered = hn::Zero(tag);
  for (int e = 1; e < poset.size; ++e) {
    const auto has_e = hn::TestBit(sets, broadcast(bit(e)));
    covered = hn::Or(covered, hn::IfThenElseZero(has_e, broadcast(poset.below[e])));
  }
  return hn::AndNot(covered, sets);
}

}  // namespace pg::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
