#include "enumerate/grading.hpp"

#include <algorithm>

namespace pg {
namespace {

// y is the only new maximal element, so it is above all the node or on the node's top level.
bool can_serve_y_over_x(const SmallPoset& node, const Levels& levels, Mask b) {
  const int top = levels.height() - 1;
  return b == node.elements() ||
         (is_subset(levels.maximal() & levels.under(top), b) &&
          is_subset(node.maximal_among(b), levels.at(top - 2) | levels.at(top - 1)));
}

}  // namespace

Levels::Levels(const SmallPoset& poset) : maximal_(poset.elements()) {
  for (Mask rest = poset.elements(); rest != 0; ++height_) {
    const Mask layer = poset.minimal_among(rest);
    for (const int e : members(layer)) {
      covers_are_level_ &= is_subset(poset.lower_covers(e), at(height_ - 1));
      maximal_ &= ~poset.below[e];
    }
    under_[height_ + 1] = under_[height_] | layer;
    rest &= ~layer;
  }
}

int Levels::over(Mask ideal) const {
  int level = 0;
  while (!is_subset(ideal, under_[level])) ++level;
  return level;
}

void keep_grading_rows(const SmallPoset& node, int missing, RowList& rows) {
  const Levels levels(node);
  if (!levels.can_be_graded(missing)) return rows.keep_if([](Mask /*row*/) { return false; });
  rows.keep_if([&](Mask row) {
    const int level = levels.over(row);
    const int lowest_end = std::max(levels.height() - 1, level) - (missing - 1);
    return (level >= lowest_end && is_subset(levels.maximal() & levels.under(lowest_end), row) &&
            is_subset(node.maximal_among(row), levels.at(level - 1))) ||
           (missing == 2 && can_serve_y_over_x(node, levels, row));
  });
}

bool is_grading_row(const SmallPoset& node, int missing, Mask row) {
  const Levels levels(node);
  return levels.can_be_graded(missing) && (Levels(node.with(row)).can_be_graded(missing - 1) ||
                                           (missing == 2 && can_serve_y_over_x(node, levels, row)));
}

}  // namespace pg
