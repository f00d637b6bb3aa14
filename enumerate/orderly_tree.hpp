// The fast generator: a walk of the tree whose nodes are the posets in their least labelling.
//
// Of all labellings of a poset, the least has the first list of row ranks. Less its last row it
// is again least, so each isomorphism class stands once in the tree. docs/algorithms.md proves
// the tests that find a node's children.
#pragma once

#include <span>
#include <vector>

#include "enumerate/ideal_list.hpp"
#include "enumerate/least_image.hpp"
#include "enumerate/pruning.hpp"
#include "enumerate/symmetry.hpp"

namespace pg {

class OrderlyTree {
 public:
  // A child is named by its row's index in rows().
  struct Child {
    IdealIndex row;
    bool tied;  // see Standing
    // Its automorphisms, less the identity and swaps of twins, in the parent's list.
    std::uint32_t first_automorphism;
    std::uint32_t automorphism_count;
  };

  // Starts at the empty poset.
  explicit OrderlyTree(Pruning pruning = {});

  // The node in hand, which has at most 15 elements.
  const SmallPoset& poset() const { return poset_; }
  const IdealList& ideals() const { return node().ideals; }
  const RowList& rows() const { return node().rows; }
  Mask twins() const { return node().twins; }
  std::span<const Permutation> group() const { return node().group; }
  // How many of the first rows may tie with those of the top layer.
  int contested() const { return node().contested; }
  LeastImage top_layer_test() const;
  // That test's standing on a contested row that is packed.
  Standing standing(int row) const { return node().standings[row]; }

  // By ascending rank. They stay valid while the walk is below this node.
  std::span<const Child> children() const { return {node().children.get(), node().child_count}; }
  const Child& child_over(Mask row) const;
  std::span<const Permutation> group_of(const Child& child) const {
    return {node().child_groups.data() + child.first_automorphism, child.automorphism_count};
  }
  Mask twins_of(const Child& child) const;

  void descend(const Child& child);
  void ascend() { poset_.below[--poset_.size] = 0; }

 private:
  struct Node {
    explicit Node(int size);

    IdealList ideals;
    RowList rows;
    int base_size = 0;  // the elements before the top layer
    Mask twins = 0;
    std::span<const Permutation> group;
    bool settled = true;  // the base's automorphisms fix every row of the top layer
    bool untied = true;   // the base has only twin swaps, and no row of the top layer is tied
    int contested = 0;
    std::unique_ptr<Child[]> children;
    std::unique_ptr<Standing[]> standings;
    std::size_t child_count = 0;
    std::vector<Permutation> child_groups;
  };

  const Node& node() const { return nodes_[poset_.size]; }
  void find_children();
  void add_contested_child(Node& parent, int row);
  static void add_child_if_least_in_orbit(Node& parent, int row);

  Pruning pruning_;
  SmallPoset poset_;
  std::vector<Node> nodes_;  // the path to the node in hand, by size
};

// Moves a tree, or anything that descends and ascends like one, to the node `target`.
template <class Tree>
void go_to(Tree& tree, const SmallPoset& target) {
  const SmallPoset& here = tree.poset();
  int shared = 0;
  while (shared < here.size && shared < target.size && here.below[shared] == target.below[shared]) {
    ++shared;
  }
  while (here.size > shared) tree.ascend();
  while (here.size < target.size) tree.descend(tree.child_over(target.below[here.size]));
}

// Calls visit() at each node of `size` elements at or below the one in hand.
template <class Tree, class Visit>
void walk_to_size(Tree& tree, int size, const Visit& visit) {
  if (tree.poset().size == size) return visit();
  for (const OrderlyTree::Child& child : tree.children()) {
    tree.descend(child);
    walk_to_size(tree, size, visit);
    tree.ascend();
  }
}

}  // namespace pg
