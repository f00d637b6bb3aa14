#include "census/count/node_properties.hpp"

#include <algorithm>

namespace pg {
namespace {

constexpr auto small_set_sizes = [] {
  std::array<std::uint8_t, bit(max_grandparent_size)> sizes{};
  for (Mask set = 1; set < sizes.size(); ++set) sizes[set] = sizes[set / 2] + set % 2;
  return sizes;
}();

}  // namespace

void NodeProperty::load(const Grandchildren& node) {
  const SmallPoset& poset = node.tree().poset();
  by_ideal_.resize(bit(poset.size));
  switch (property_) {
    case Property::height:
      return load_heights(node);
    case Property::width:
      return load_widths(node);
    case Property::maximal:
      of_node_ = static_cast<int>(poset.maximal_among(poset.elements()));
      return;
    case Property::covers:
      for (int i = 0; i < node.ideal_count(); ++i)
        by_ideal_[i] = poset.maximal_among(node.ideals()[i]);
      break;
    case Property::lattice:
      // A down-set of a lattice is one too, once it has a top.
      of_node_ = property_value(property_, poset.with(poset.elements()));
      return;
    default:
      break;
  }
  of_node_ = property_value(property_, poset);
}

// The height of each open ideal.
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
  for (int i = 0; i < node.ideal_count(); ++i) by_ideal_[i] = height_of(node.ideals()[i]);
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

void NodeProperty::add_values(const Grandchildren& node, Form form,
                              std::span<const IdealPair> pairs, std::uint64_t unit,
                              std::uint64_t* keys) const {
  const SmallSet* const ideals = node.ideals();
  const SmallSet* const table = by_ideal_.data();
  const int of_node = of_node_;
  const int if_over = form == over ? 1 : 0;
  const auto add = [&](const auto& value) {
    for (const IdealPair pair : pairs) *keys++ += unit * value(pair.a, pair.b);
  };
  switch (property_) {
    case Property::height:
      return add([&](int a, int b) {
        return std::max({of_node, table[a] + 1 + if_over, table[b] + 1});
      });
    case Property::width:
      // An antichain has neither of x and y, or one and nothing below it, or both.
      if (form == over)
        return add([&](int a, int /*b*/) { return std::max(of_node, table[ideals[a]] + 1); });
      return add([&](int a, int b) {
        return std::max({of_node, std::max(table[ideals[a]], table[ideals[b]]) + 1,
                         table[ideals[a] | ideals[b]] + 2});
      });
    case Property::minimal:
      return add(
          [&](int a, int b) { return of_node + (ideals[a] == 0) + (ideals[b] + if_over == 0); });
    case Property::maximal:
      return add([&](int a, int b) {
        return small_set_sizes[of_node & ~(ideals[a] | ideals[b])] + 2 - if_over;
      });
    case Property::covers:
      // Over x, y covers x and those maximal elements of b that x does not hide.
      return add([&, hidden = form == over ? ~0 : 0](int a, int b) {
        return of_node + small_set_sizes[table[a]] + if_over +
               small_set_sizes[table[b] & ~(ideals[a] & hidden)];
      });
    case Property::lattice:
      if (form == beside || of_node == 0) return;
      break;
    case Property::series_parallel:
      if (of_node == 0) return;  // the node has an N
      break;
    default:
      break;
  }
  add([&](int a, int b) {
    return property_value(property_, node.poset(node.grandchild(form, a, b)));
  });
}

}  // namespace pg
