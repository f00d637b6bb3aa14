// The formulas that combine a vector by a with a number by b, a whole row of grandchildren at a
// time. Compiled once for each instruction set (Highway).
#include <algorithm>
#include <vector>

#include "census/count/property_formula.hpp"
#include "engine/poset/properties.hpp"
#include "enumerate/grading.hpp"
#include "enumerate/vector_targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "census/count/lane_formulas.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "census/count/lane_rule-inl.hpp"
#include "census/count/prime_rule-inl.hpp"
#include "census/kernel/append-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace pg::HWY_NAMESPACE {

// That of a new element over each row. An ideal that meets a level meets all those below.
HWY_INLINE Vector level_over(const Levels& levels, Vector rows) {
  Vector level = hn::Zero(tag);
  for (int met = 0; met < levels.height(); ++met) {
    level = hn::IfThenElse(is_empty(hn::And(rows, broadcast(levels.at(met)))), level,
                           broadcast(met + 1));
  }
  return level;
}

struct HeightRule : LaneRule {
  static Range possible(const SmallPoset& node) {
    const int height = height_of(node);
    return {height, height + 2};
  }

  void load(const Grandchildren& node) {
    const Levels levels(node.tree().poset());
    of_node = levels.height();
    heights.fill(node, [&](Vector rows) HWY_ATTR { return level_over(levels, rows); });
  }

  HWY_INLINE Vector values(const SmallSet* /*rows*/, Form form, int a, int b) const {
    return hn::Max(hn::Add(heights.from(a), broadcast(1 + if_over(form))),
                   broadcast(std::max<Mask>(of_node, heights[b] + 1)));
  }

  ByRow heights;
};

struct MinimalRule : LaneRule {
  static Range possible(const SmallPoset& node) {
    const int minimal = minimal_count(node);
    return {minimal, node.last_row() != 0 ? minimal : minimal + 2};
  }

  void load(const Grandchildren& node) { of_node = minimal_count(node.tree().poset()); }

  HWY_INLINE Vector values(const SmallSet* rows, Form form, int a, int b) const {
    return hn::Add(hn::IfThenElseZero(is_empty(hn::LoadU(tag, rows + a)), broadcast(1)),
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
    tops.fill(node, [&](Vector rows) HWY_ATTR { return maximal_among(poset, rows); });
  }

  // Over x, y covers x and those maximal elements of b that x does not hide.
  HWY_INLINE Vector values(const SmallSet* rows, Form form, int a, int b) const {
    const Vector of_y =
        form == over ? hn::PopulationCount(hn::AndNot(hn::LoadU(tag, rows + a), broadcast(tops[b])))
                     : broadcast(hwy::PopCount(tops[b]));
    return hn::Add(hn::Add(hn::PopulationCount(tops.from(a)), of_y),
                   broadcast(of_node + if_over(form)));
  }

  ByRow tops;  // the maximal elements
};

// The lower covers of x and of y must each be on one level, and so must all maximal elements.
struct GradedRule : LaneRule {
  void load(const Grandchildren& node) {
    const SmallPoset& poset = node.tree().poset();
    const Levels levels(poset);
    all_false = !levels.can_be_graded(2);
    if (all_false) return;
    maximal = levels.maximal();
    const auto at_level_over = [&](int offset) HWY_ATTR {
      return [&levels, offset](Vector rows) HWY_ATTR {
        const Vector level = level_over(levels, rows);
        Vector elements = hn::Zero(tag);
        for (int l = 0; l <= levels.height(); ++l) {
          elements = hn::IfThenElse(hn::Eq(level, broadcast(l)), broadcast(levels.at(l + offset)),
                                    elements);
        }
        return elements;
      };
    };
    tops.fill(node, [&](Vector rows) HWY_ATTR { return maximal_among(poset, rows); });
    under_x.fill(node, at_level_over(-1));
    beside_x.fill(node, at_level_over(0));
    over_x.fill(node, at_level_over(1));
  }

  HWY_INLINE Vector values(const SmallSet* rows, Form form, int a, int b) const {
    const Vector beside_or_under_x = hn::Or(beside_x.from(a), hn::LoadU(tag, rows + a));
    const Vector left_maximal = broadcast(maximal & ~rows[b]);
    Vector misplaced = hn::AndNot(under_x.from(a), tops.from(a));
    if (form == over) {
      misplaced = hn::Or(misplaced, hn::Or(hn::AndNot(beside_or_under_x, broadcast(tops[b])),
                                           hn::AndNot(over_x.from(a), left_maximal)));
    } else {
      misplaced = hn::Or(hn::Or(misplaced, hn::Xor(under_x.from(a), broadcast(under_x[b]))),
                         hn::Or(hn::AndNot(under_x.from(a), broadcast(tops[b])),
                                hn::AndNot(beside_or_under_x, left_maximal)));
    }
    return hn::IfThenElseZero(is_empty(misplaced), broadcast(1));
  }

  Mask maximal = 0;
  ByRow tops;
  ByRow under_x, beside_x, over_x;  // the node's elements on the three levels around x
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
    if (rule_.all_false) return void(std::fill_n(values, sets.size(), 0));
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
          const Vector value =
              rule_.all_false ? hn::Zero(tag) : rule_.values(rows, form, first + lane, b);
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
  if (name == "graded") return std::make_unique<ByLanes<GradedRule>>();
  if (name == "prime") return std::make_unique<ByLanes<PrimeRule>>();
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
