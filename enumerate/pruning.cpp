#include "enumerate/pruning.hpp"

#include <algorithm>

#include "engine/poset/properties.hpp"
#include "enumerate/extensions.hpp"
#include "enumerate/grading.hpp"

namespace pg {
namespace {

// A class that is closed under deleting a maximal element: a property is at most some number, or
// is true. The function gets a member, and keeps the rows that give another.
struct ClosedClass {
  Property::Basic property;
  void (*keep_rows)(const SmallPoset& node, int most, RowList& rows);
};

// The quickest first.
constexpr std::array<ClosedClass, 7> closed_classes = {{
    {Property::height,
     [](const SmallPoset& node, int most, RowList& rows) {
       Mask low = 0;  // the elements that can have another above them
       for (int level = 1; level < std::min<int>(most, node.size + 1); ++level) {
         low |= node.minimal_among(node.elements() & ~low);
       }
       rows.keep_if([&](Mask row) { return most > 0 && is_subset(row, low); });
     }},
    {Property::interval_order,
     [](const SmallPoset& node, int /*most*/, RowList& rows) {
       rows.keep_if([&](Mask row) { return is_subset(node.last_row(), row); });
     }},
    {Property::minimal,
     [](const SmallPoset& node, int most, RowList& rows) {
       if (node.size >= most && node.last_row() == 0)
         rows.keep_if([](Mask row) { return row != 0; });
     }},
    {Property::width,
     [](const SmallPoset& node, int most, RowList& rows) {
       // An ideal that misses some largest antichain misses the highest.
       const Mask antichain = highest_largest_antichain(node);
       if (size_of(antichain) >= most)
         rows.keep_if([&](Mask row) { return (row & antichain) != 0; });
     }},
    {Property::covers,
     [](const SmallPoset& node, int most, RowList& rows) {
       const int spare = most - cover_count(node);
       if (spare >= node.size) return;
       rows.keep_if([&](Mask row) { return size_of(node.maximal_among(row)) <= spare; });
     }},
    {Property::lattice,  // once it has a top
     [](const SmallPoset& node, int /*most*/, RowList& rows) {
       rows.keep_if([&](Mask row) { return keeps_all_meets(node, row); });
     }},
    {Property::series_parallel,
     [](const SmallPoset& node, int /*most*/, RowList& rows) {
       rows.keep_if([&](Mask row) { return stays_series_parallel(node, row); });
     }},
}};

// Each new element adds at most one to these.
constexpr std::array<std::pair<Property::Basic, int (*)(const SmallPoset&)>, 3> slow_growing = {
    {{Property::height, height_of},
     {Property::width, width_of},
     {Property::minimal, minimal_count}}};

// No poset that is generated comes near it.
int capped(PropertyValue most) { return static_cast<int>(std::min<PropertyValue>(most, 1 << 30)); }

}  // namespace

Pruning::Pruning(const PosetClass& posets, int size)
    : size_(size),
      lattices_(posets.range(Property::lattice).least == 1),
      graded_(posets.range(Property::graded).least == 1),
      most_covers_(posets.range(Property::covers).most) {
  for (const auto& [property, keep_rows] : closed_classes) {
    const Range range = posets.range(property);
    if (is_true_or_false(property) ? range.least == 1 : range.most != Range::unbounded) {
      closed_.push_back({property, range.most, keep_rows});
    }
  }
  for (const auto& [property, value] : slow_growing) {
    const Range range = posets.range(property);
    if (range.least > 0) lower_bounds_.push_back({property, range.least, value});
  }
}

PosetClass Pruning::conditions() const {
  PosetClass posets;
  for (const auto& [property, most, keep] : closed_) {
    posets.require(property, is_true_or_false(property) ? Range::exactly(1) : Range::at_most(most));
  }
  for (const LowerBound& bound : lower_bounds_) posets.require(bound.property, {bound.least});
  if (graded_) posets.require(Property::graded, Range::exactly(1));
  return posets;
}

Pruning Pruning::for_units() const {
  Pruning larger = *this;
  larger.graded_ = false;
  return larger;
}

bool Pruning::keeps_unit(const SmallPoset& root) const {
  return !graded_ || Levels(root).can_be_graded(size_ - root.size);
}

// After a row that is not empty, no element is minimal and each has a lower cover.
bool Pruning::is_hopeless(const SmallPoset& node) const {
  const int missing = size_ - node.size;
  const bool past_minimal = node.last_row() != 0;
  const auto is_out_of_reach = [&](const LowerBound& bound) {
    const int growth = bound.property == Property::minimal && past_minimal ? 0 : missing;
    return bound.value(node) + growth < bound.least;
  };
  return std::any_of(lower_bounds_.begin(), lower_bounds_.end(), is_out_of_reach) ||
         (most_covers_ != Range::unbounded && past_minimal &&
          cover_count(node) + missing > most_covers_);
}

void Pruning::keep_rows(const SmallPoset& node, RowList& rows) const {
  if (is_hopeless(node)) return rows.keep_if([](Mask /*row*/) { return false; });
  if (needs_top(node)) rows.keep_if([&](Mask row) { return row == node.elements(); });
  for (const Closed& closed : closed_) closed.keep_rows(node, capped(closed.most), rows);
  if (graded_) keep_grading_rows(node, size_ - node.size, rows);
}

bool Pruning::keeps_child(const SmallPoset& node, Mask row) const {
  const SmallPoset child = node.with(row);
  const auto holds = [&](const Closed& closed) {
    const Property property = closed.property;
    const bool add_top = closed.property == Property::lattice && !needs_top(node);
    const PropertyValue value =
        property_value(property, add_top ? child.with(child.elements()) : child, Play::normal);
    return is_true_or_false(property) ? value == 1 : value <= closed.most;
  };
  return std::all_of(closed_.begin(), closed_.end(), holds) && !is_hopeless(node) &&
         (!graded_ || is_grading_row(node, size_ - node.size, row));
}

}  // namespace pg
