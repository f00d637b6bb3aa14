#include "census/count/node_properties.hpp"

#include <algorithm>

#include "enumerate/extensions.hpp"

namespace pg {

void NodeProperty::load(const Grandchildren& node) {
  const SmallPoset& poset = node.tree().poset();
  by_ideal_.resize(bit(poset.size) + block_size);
  switch (property_) {
    case Property::height:
      return load_heights(node);
    case Property::width:
      return load_widths(node);
    case Property::maximal:
      of_node_ = static_cast<int>(poset.maximal_among(poset.elements()));
      return;
    case Property::covers:
      for (int i = 0; i < node.row_count(); ++i) by_ideal_[i] = poset.maximal_among(node.rows()[i]);
      break;
    case Property::lattice:
      // A down-set of a lattice is one too, once it has a top.
      of_node_ = property_value(property_, poset.with(poset.elements()));
      return;
    case Property::series_parallel:
      of_node_ = property_value(property_, poset);
      for (int i = 0; of_node_ != 0 && i < node.row_count(); ++i) {
        by_ideal_[i] = stays_series_parallel(poset, node.rows()[i]) ? 1 : 0;
      }
      return;
    case Property::prime:
    case Property::graded:
      return;
    default:
      break;
  }
  of_node_ = property_value(property_, poset);
}

// The height of each row.
void NodeProperty::load_heights(const Grandchildren& node) {
  const SmallPoset& poset = node.tree().poset();
  std::array<Mask, max_small_size> levels{};
  const auto height_of = [&](Mask ideal) {
    int height = 0;
    for (int level = 0; level < of_node_; ++level) height += (ideal & levels[level]) != 0 ? 1 : 0;
    return height;
  };
  of_node_ = 0;
  for (int e = 0; e < poset.size; ++e) {
    const int level = height_of(poset.below[e]);
    levels[level] |= bit(e);
    of_node_ = std::max(of_node_, level + 1);
  }
  for (int i = 0; i < node.row_count(); ++i) by_ideal_[i] = height_of(node.rows()[i]);
}

// The width of what lies outside each open ideal. A largest antichain there is either its minimal
// elements or avoids one of them.
void NodeProperty::load_widths(const Grandchildren& node) {
  const SmallPoset& poset = node.tree().poset();
  of_node_ = property_value(property_, poset);
  for (int i = node.ideal_count() - 1; i >= 0; --i) {
    const Mask ideal = node.ideals()[i];
    int minimal = 0;
    int width = 0;
    for (const int e : members(poset.elements() & ~ideal)) {
      const bool is_minimal = is_subset(poset.below[e], ideal);
      minimal += is_minimal ? 1 : 0;
      width = std::max(width, by_ideal_[ideal | bit(e)] & (is_minimal ? ~0 : 0));
    }
    by_ideal_[ideal] = std::max(width, minimal);
  }
}

template <class Use>
void NodeProperty::with_formula(const Grandchildren& node, Form form, const Use& use) const {
  const SmallPoset& poset = node.tree().poset();
  const SmallSet* const rows = node.rows();
  const SmallSet* const table = by_ideal_.data();
  const int of_node = of_node_;
  const int if_over = form == over ? 1 : 0;
  if (is_always_false()) return use([](int /*a*/, int /*b*/) { return 0; });
  switch (property_) {
    case Property::width:
      // An antichain has neither of x and y, or one and nothing below it, or both.
      if (form == over)
        return use([&](int a, int /*b*/) { return std::max(of_node, table[rows[a]] + 1); });
      return use([&](int a, int b) {
        return std::max(
            {of_node, std::max(table[rows[a]], table[rows[b]]) + 1, table[rows[a] | rows[b]] + 2});
      });
    case Property::lattice:
      return use([&](int a, int b) -> int {
        return form == over && rows[b] == poset.elements() && keeps_all_meets(poset, rows[a]);
      });
    case Property::series_parallel:
      return use([&](int a, int b) -> int {
        return table[a] != 0 && table[b] != 0 &&
               stays_series_parallel(poset.with(rows[a]), rows[b] | if_over << poset.size);
      });
    case Property::interval_order:
      return use([&, last = poset.last_row()](int a, int b) -> int {
        return is_subset(last, rows[a]) && is_subset(rows[a], rows[b]);
      });
    default:
      return use([&](int a, int b) {
        return property_value(property_, node.poset(node.grandchild(form, a, b)));
      });
  }
}

void NodeProperty::list_values(const Grandchildren& block, Form form, std::uint16_t* values) const {
  if (has_lane_formula(property_)) return lane_formula().list_values(block, form, values);
  with_formula(block, form, [&](const auto& value) {
    block.for_each(form, [&](int a, int b) { *values++ = value(a, b); });
  });
}

void NodeProperty::keep_within(Range range, Grandchildren& block) const {
  const int first = block.first();
  for (const Form form : forms) {
    if (has_lane_formula(property_)) {
      lane_formula().keep_within(range, block, form);
      continue;
    }
    with_formula(block, form, [&](const auto& value) {
      for (int b = first; b < block.row_count(); ++b) {
        Lanes within = 0;
        for (const int lane : members(block.masks(b)[form])) {
          const int found = value(first + lane, b);
          within |= (Lanes{found >= range.least} & Lanes{found <= range.most}) << lane;
        }
        block.keep(form, b, within);
      }
    });
  }
}

}  // namespace pg
