#include "enumerate/orderly_tree.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace pg {

OrderlyTree::Node::Node(int size)
    : ideals(size),
      rows(size),
      children(std::make_unique_for_overwrite<Child[]>(bit(size) + 1)),
      standings(std::make_unique_for_overwrite<Standing[]>(bit(size))) {}

OrderlyTree::OrderlyTree(Pruning pruning) : pruning_(std::move(pruning)) {
  nodes_.reserve(max_small_size);
  for (int size = 0; size < max_small_size; ++size) nodes_.emplace_back(size);
  find_children();
}

LeastImage OrderlyTree::top_layer_test() const {
  const Node& base = nodes_[node().base_size];
  return {node().base_size, base.twins, base.group,
          node().untied ? std::optional<int>(poset_.size) : std::nullopt};
}

const OrderlyTree::Child& OrderlyTree::child_over(Mask row) const {
  const auto ranks_lower = [&](const Child& child) {
    return rows().rank(child.row) < rank_of(row);
  };
  const auto found = std::partition_point(children().begin(), children().end(), ranks_lower);
  assert(found != children().end() && rows()[found->row] == row);
  return *found;
}

// The new element is a twin of the last one if it repeats the last row, which is open ideal 0.
Mask OrderlyTree::twins_of(const Child& child) const {
  const Mask kept = twins() & ~splits(rows()[child.row], twins());
  return rows().places()[child.row] == 0 ? kept | bit(poset_.size) >> 1 : kept;
}

void OrderlyTree::descend(const Child& child) {
  const int element = poset_.size;
  assert(element + 1 < max_small_size);
  const Node& parent = nodes_[element];
  Node& next = nodes_[element + 1];
  const Rank row = parent.rows.rank(child.row);
  const bool same_layer = size_of_rank(row) == size_of_rank(parent.ideals.rank(0));
  const bool row_is_fixed = splits(ideal_of(row), parent.twins) == 0 && !child.tied &&
                            child.automorphism_count == parent.group.size();

  next.ideals.extend(parent.ideals, parent.rows.places()[child.row], element);
  next.base_size = same_layer ? parent.base_size : element;
  next.twins = twins_of(child);
  next.group = group_of(child);
  next.untied = !child.tied && (same_layer ? parent.untied : parent.group.empty());
  next.settled = row_is_fixed && (parent.settled || !same_layer);
  poset_.below[poset_.size++] = ideal_of(row);
  find_children();
}

void OrderlyTree::find_children() {
  Node& parent = nodes_[poset_.size];
  RowList& open = parent.rows;
  open.take_all(parent.ideals);
  if (pruning_.prunes()) pruning_.keep_rows(poset_, open);
  parent.child_count = 0;
  parent.child_groups.clear();

  int row = 0;
  if (!parent.settled) {
    for (; size_of_rank(open.rank(row)) == size_of_rank(parent.ideals.rank(0)); ++row) {
      if (gaps(open[row], parent.twins) == 0) add_contested_child(parent, row);
    }
  }
  parent.contested = row;

  if (!parent.group.empty()) {
    for (; row < open.size(); ++row) {
      if (gaps(open[row], parent.twins) == 0) add_child_if_least_in_orbit(parent, row);
    }
    return;
  }
  // The usual case: twins are all the symmetry there is, and the loop need not branch.
  Child* next = &parent.children[parent.child_count];
  for (const int count = open.size(), twins = parent.twins; row < count; ++row) {
    *next = {static_cast<IdealIndex>(row), false, 0, 0};
    next += gaps(open[row], twins) == 0 ? 1 : 0;
  }
  parent.child_count = next - parent.children.get();
}

void OrderlyTree::add_contested_child(Node& parent, int row) {
  std::vector<Permutation>& groups = parent.child_groups;
  const std::uint32_t first = groups.size();
  const Standing standing = top_layer_test().test(poset_.with(parent.rows[row]), &groups);
  parent.standings[row] = standing;
  if (!is_least(standing)) {
    groups.erase(groups.begin() + first, groups.end());
    return;
  }
  parent.children[parent.child_count++] = {static_cast<IdealIndex>(row), standing == Standing::tied,
                                           first,
                                           static_cast<std::uint32_t>(groups.size() - first)};
}

// The child's group is then the stabiliser of its row.
void OrderlyTree::add_child_if_least_in_orbit(Node& parent, int row) {
  const Mask ideal = parent.rows[row];
  std::vector<Permutation>& groups = parent.child_groups;
  const std::uint32_t first = groups.size();
  for (const Permutation& automorphism : parent.group) {
    const Mask image = automorphism(ideal);
    if (image == ideal) groups.push_back(automorphism);
    if (image < ideal) {
      groups.erase(groups.begin() + first, groups.end());
      return;
    }
  }
  parent.children[parent.child_count++] = {static_cast<IdealIndex>(row), false, first,
                                           static_cast<std::uint32_t>(groups.size() - first)};
}

}  // namespace pg
