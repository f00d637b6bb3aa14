// Knuth's estimator on the generators' tree, with many descents in step.
//
// At each level a node is kept with a chance that follows its weight, and its multiplicity is
// divided by that chance. So for any quantity, the sum over the sample of multiplicity times that
// quantity is an unbiased estimate of its sum over the level, however poor the weights are.
#pragma once

#include <random>
#include <vector>

#include "enumerate/work_units.hpp"

namespace pg {

struct SampledNode {
  SmallPoset poset;
  double multiplicity = 1;  // a power of two
};

class RandomDescent {
 public:
  // In the tree that leads to the class's posets on `size` elements.
  RandomDescent(const PosetClass& posets, int size);

  // About `population` of the nodes on `level` < size elements, in the tree's order. Nodes without
  // children may be left out. If no level down to there has more, these are all of them.
  std::vector<SampledNode> sample(int level, std::size_t population, std::mt19937_64& random);

 private:
  struct Candidate {
    std::size_t parent;
    Mask row;
    double weight;
  };

  std::vector<Candidate> children_of(const std::vector<SampledNode>& nodes);

  OrderlyTree tree_;
  NodeWeigher weigher_;
};

}  // namespace pg
