// Takes the grandchildren that are not in a class out of a block, before they are solved.
#pragma once

#include <vector>

#include "census/count/node_properties.hpp"
#include "census/kernel/solved_tree.hpp"
#include "enumerate/poset_class.hpp"

namespace pg {

class ClassFilter {
 public:
  explicit ClassFilter(const PosetClass& posets);

  // Takes a node, and then its blocks.
  void load(const Grandchildren& node);
  void apply(const SolvedTree& node, Grandchildren& block) const;

 private:
  struct Test {
    NodeProperty property;
    Range range;
    bool all_pass = false;  // at the node in hand
  };

  std::vector<Test> tests_;
  std::optional<Range> connected_;
};

}  // namespace pg
