// Which posets can still become graded by gaining maximal elements.
//
// An element's level is the number of elements on a longest chain below it. In every down-set of a
// graded poset, all the lower covers of an element are on one level.
#pragma once

#include <algorithm>
#include <array>

#include "enumerate/row_list.hpp"

namespace pg {

class Levels {
 public:
  explicit Levels(const SmallPoset& poset);

  int height() const { return height_; }
  // The elements of the lower levels, and those of this one. Any number will do.
  Mask under(int level) const { return level <= 0 ? 0 : under_[std::min(level, height_)]; }
  Mask at(int level) const { return under(level + 1) & ~under(level); }
  // That of a new element over this down-set.
  int over(Mask ideal) const;

  // Whether it is a down-set of a graded poset with this many more elements. The lowest maximal
  // element needs a chain up to the top level, and that chain can cover all the others.
  bool can_be_graded(int missing) const {
    return covers_are_level_ && (maximal_ & under(height_ - 1 - missing)) == 0;
  }
  Mask maximal() const { return maximal_; }

 private:
  std::array<SmallSet, max_small_size + 1> under_{};
  int height_ = 0;
  Mask maximal_ = 0;
  bool covers_are_level_ = true;
};

// Leaves the rows after which the node can be graded, once it has `missing` more elements in all.
// If those are two, it also leaves each b that can serve y over x, which is no row of such a poset.
void keep_grading_rows(const SmallPoset& node, int missing, RowList& rows);
// Its plain twin.
bool is_grading_row(const SmallPoset& node, int missing, Mask row);

}  // namespace pg
