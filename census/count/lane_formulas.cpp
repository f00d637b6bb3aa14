// The formulas that combine a vector by a with a number by b, a whole row of grandchildren at a
// time. A rule has load(node), and values(rows, form, a, b) for the a's from `a` on. Compiled once
// for each instruction set (Highway).
#include <algorithm>
#include <vector>

#include "census/count/property_formula.hpp"
#include "engine/poset/properties.hpp"
#include "enumerate/vector_targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "census/count/lane_formulas.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "census/kernel/append-inl.hpp"
#include "enumerate/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace pg::HWY_NAMESPACE {

struct LaneRule {
  static Range possible(const SmallPoset& /*node*/) { return {}; }
  static int if_over(Form form) { return form == over ? 1 : 0; }

  int of_node = 0;
};

struct HeightRule : LaneRule {
  static Range possible(const SmallPoset& node) {
    const int height = height_of(node);
    return {height, height + 2};
  }

  void load(const Grandchildren& node) {
    const SmallPoset& poset = node.tree().poset();
    std::array<Mask, max_small_size> levels{};
    const auto levels_met = [&](Mask ideal) {
      int count = 0;
      for (int level = 0; level < of_node; ++level) count += (ideal & levels[level]) != 0 ? 1 : 0;
      return count;
    };
    of_node = 0;
    for (int e = 0; e < poset.size; ++e) {
      const int level = levels_met(poset.below[e]);
      levels[level] |= bit(e);
      of_node = std::max(of_node, level + 1);
    }
    heights.resize(node.row_count() + block_size);
    for (int i = 0; i < node.row_count(); ++i) heights[i] = levels_met(node.rows()[i]);
  }

  HWY_INLINE Vector values(const SmallSet* /*rows*/, Form form, int a, int b) const {
    return hn::Max(hn::Add(hn::LoadU(tag, &heights[a]), broadcast(1 + if_over(form))),
                   broadcast(std::max(of_node, heights[b] + 1)));
  }

  std::vector<SmallSet> heights;  // by row
};

struct MinimalRule : LaneRule {
  static Range possible(const SmallPoset& node) {
    const int minimal = minimal_count(node);
    return {minimal, node.last_row() != 0 ? minimal : minimal + 2};
  }

  void load(const Grandchildren& node) { of_node = minimal_count(node.tree().poset()); }

  HWY_INLINE Vector values(const SmallSet* rows, Form form, int a, int b) const {
    return hn::Add(
        hn::IfThenElseZero(hn::Eq(hn::LoadU(tag, rows + a), hn::Zero(tag)), broadcast(1)),
        broadcast(of_node + (rows[b] + if_over(form) == 0 ? 1 : 0)));
  }
};

struct MaximalRule : LaneRule {
  void load(const Grandchildren& node) {
    const SmallPoset& poset = node.tree().poset();
    tops = poset.maximal_among(poset.elements());
  }

  HWY_INLINE Vector values(const SmallSet* rows, Form form, int a, int b) const {
    const Vector still_maximal = hn::AndNot(hn::LoadU(tag, rows + a), broadcast(tops & ~rows[b]));
    return hn::Add(hn::PopulationCount(still_maximal), broadcast(2 - if_over(form)));
  }

  Mask tops = 0;
};

struct CoversRule : LaneRule {
  void load(const Grandchildren& node) {
    const SmallPoset& poset = node.tree().poset();
    of_node = cover_count(poset);
    tops.resize(node.row_count() + block_size);
    for (int i = 0; i < node.row_count(); ++i) tops[i] = poset.maximal_among(node.rows()[i]);
  }

  // Over x, y covers x and those maximal elements of b that x does not hide.
  HWY_INLINE Vector values(const SmallSet* rows, Form form, int a, int b) const {
    const Vector of_y =
        form == over ? hn::PopulationCount(hn::AndNot(hn::LoadU(tag, rows + a), broadcast(tops[b])))
                     : broadcast(hwy::PopCount(tops[b]));
    return hn::Add(hn::Add(hn::PopulationCount(hn::LoadU(tag, &tops[a])), of_y),
                   broadcast(of_node + if_over(form)));
  }

  std::vector<SmallSet> tops;  // each row's maximal elements
};

struct RelationsRule : LaneRule {
  void load(const Grandchildren& node) { of_node = relation_count(node.tree().poset()); }

  HWY_INLINE Vector values(const SmallSet* rows, Form form, int a, int b) const {
    return hn::Add(hn::PopulationCount(hn::LoadU(tag, rows + a)),
                   broadcast(of_node + hwy::PopCount(rows[b]) + if_over(form)));
  }
};

template <class Rule>
class ByLanes final : public PairFormula {
 public:
  Range possible(const SmallPoset& node) const override { return Rule::possible(node); }
  void load(const Grandchildren& node) override { rule_.load(node); }

  void list(const Grandchildren& block, const OptionSets& sets, PropertyValue* values) override {
    if (narrow_.size() < sets.size() + block_size) narrow_.resize(sets.size() + block_size);
    list_form<over>(block, list_form<beside>(block, narrow_.data()));
    const SmallSet* const narrow = narrow_.data();
    for (std::size_t i = 0, count = sets.size(); i < count; ++i) values[i] = narrow[i];
  }

  void keep_allowed(const PosetClass::Bound& bound, Grandchildren& block) const override {
    const Vector least = in_lanes(bound.range.least);
    const Vector end = in_lanes(std::min(bound.range.most, above_all) + 1);
    const SmallSet* const rows = block.rows();
    for (const Form form : forms) {
      for (int first = block.first(), b = first, count = block.row_count(); b < count; ++b) {
        Lanes allowed = 0;
        for (int lane = 0; lane < block_size; lane += lane_count) {
          const Vector value = rule_.values(rows, form, first + lane, b);
          auto mask = hn::AndNot(hn::Lt(value, least), hn::Lt(value, end));
          for (const PropertyValue excluded : bound.excluded) {
            mask = hn::AndNot(hn::Eq(value, in_lanes(excluded)), mask);
          }
          allowed |= to_lanes(mask) << lane;
        }
        block.keep(form, b, allowed);
      }
    }
  }

 private:
  static constexpr PropertyValue above_all = 1000;

  static HWY_INLINE Vector in_lanes(PropertyValue value) {
    return broadcast(std::clamp<PropertyValue>(value, 0, above_all));
  }

  template <Form Which>
  SmallSet* list_form(const Grandchildren& block, SmallSet* end) const {
    const SmallSet* const rows = block.rows();
    const RowMasks* const masks = &block.masks(0);
    for (int first = block.first(), b = first, count = block.row_count(); b < count; ++b) {
      Line line;
      for (int lane = 0; lane < block_size; lane += lane_count) {
        hn::Store(rule_.values(rows, Which, first + lane, b), tag, &line.lanes[lane]);
      }
      end = append<block_size>(line.lanes.data(), masks[b][Which], end);
    }
    return end;
  }

  Rule rule_;
  std::vector<SmallSet> narrow_;
};

std::unique_ptr<PairFormula> lane_formula_named(std::string_view name) {
  if (name == "height") return std::make_unique<ByLanes<HeightRule>>();
  if (name == "minimal") return std::make_unique<ByLanes<MinimalRule>>();
  if (name == "maximal") return std::make_unique<ByLanes<MaximalRule>>();
  if (name == "covers") return std::make_unique<ByLanes<CoversRule>>();
  if (name == "relations") return std::make_unique<ByLanes<RelationsRule>>();
  return nullptr;
}

}  // namespace pg::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace pg {

HWY_EXPORT(lane_formula_named);

std::unique_ptr<PairFormula> make_lane_formula(std::string_view name) {
  return HWY_DYNAMIC_DISPATCH(lane_formula_named)(name);
}

}  // namespace pg
#endif
