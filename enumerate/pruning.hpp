// The part of the generators' tree that can lead to a class's posets of one size.
//
// Some conditions hold for every down-set of a poset that meets them, so a child that breaks one is
// left out. Others show that a node is too far from the class, and it gets no children. The rest
// prune nothing, so whoever walks the tree must still test the posets at its end.
//
// The work units of a class rest on the tree of for_units(), which docs/checkpoints.md defines.
#pragma once

#include <vector>

#include "enumerate/poset_class.hpp"
#include "enumerate/row_list.hpp"

namespace pg {

class Pruning {
 public:
  // Of nothing.
  Pruning() = default;
  Pruning(const PosetClass& posets, int size);

  // The same at every size.
  bool prunes() const { return graded_ || !closed_.empty() || !lower_bounds_.empty(); }

  // Those of the class that prune.
  PosetClass conditions() const;

  // The larger tree in which units are numbered. It ignores grading, so that a graded class has the
  // same shards in every release.
  Pruning for_units() const;
  // Whether a node of that tree, two or more elements short, is in this one.
  bool keeps_unit(const SmallPoset& root) const;

  // Of the open ideals of a node of the pruned tree, leaves those of its children, and their images
  // under its group.
  void keep_rows(const SmallPoset& node, RowList& rows) const;
  // The plain twin of that, in any labelling with ascending sizes of rows.
  bool keeps_child(const SmallPoset& node, Mask row) const;

 private:
  using KeepRows = void (*)(const SmallPoset& node, int most, RowList& rows);

  struct Closed {
    Property::Basic property;
    PropertyValue most;
    KeepRows keep_rows;
  };

  struct LowerBound {
    Property::Basic property;
    PropertyValue least;
    int (*value)(const SmallPoset& node);
  };

  bool is_hopeless(const SmallPoset& node) const;
  bool needs_top(const SmallPoset& node) const { return lattices_ && node.size + 1 == size_; }

  int size_ = 0;
  bool lattices_ = false;
  bool graded_ = false;
  std::vector<Closed> closed_;
  std::vector<LowerBound> lower_bounds_;
  PropertyValue most_covers_ = Range::unbounded;
};

}  // namespace pg
