#include "enumerate/random_descent.hpp"

#include <algorithm>
#include <cmath>

#include "enumerate/tuning.hpp"

namespace pg {

RandomDescent::RandomDescent(const PosetClass& posets, int size)
    : tree_(Pruning(posets, size)), weigher_(size, Pruning(posets, size)) {}

std::vector<RandomDescent::Candidate> RandomDescent::children_of(
    const std::vector<SampledNode>& nodes) {
  std::vector<Candidate> children;
  for (std::size_t parent = 0; parent < nodes.size(); ++parent) {
    go_to(tree_, nodes[parent].poset);
    for (const OrderlyTree::Child& child : tree_.children()) {
      const int place = tree_.rows().places()[child.row];
      const Mask row = tree_.ideals()[place];
      const std::uint64_t weight = weigher_.weight(tree_.poset().with(row), tree_.ideals(), place);
      if (weight == 0) continue;
      children.push_back({parent, row, std::pow(weight, tuning::descent_weight_exponent)});
    }
  }
  return children;
}

std::vector<SampledNode> RandomDescent::sample(int level, std::size_t population,
                                               std::mt19937_64& random) {
  std::vector<SampledNode> nodes(1);
  for (int size = 0; size < level; ++size) {
    const std::vector<Candidate> children = children_of(nodes);
    double total = 0;
    for (const Candidate& child : children) {
      total += nodes[child.parent].multiplicity * child.weight;
    }
    const std::size_t room =
        population * (size + 1 < level ? tuning::descents_per_sampled_node : 1);
    const double share = children.size() <= room ? 0 : total / room;
    // One draw for all spreads the kept nodes evenly, and gives each its own chance.
    double credit = std::uniform_real_distribution()(random);
    std::vector<SampledNode> kept;
    for (const auto& [parent, row, weight] : children) {
      const double inherited = nodes[parent].multiplicity;
      const double wanted = std::max(share / weight, inherited);
      const double multiplicity = std::exp2(std::round(std::log2(wanted)));
      credit += inherited / multiplicity;
      if (credit < 1) continue;
      credit -= 1;
      kept.push_back({nodes[parent].poset.with(row), multiplicity});
    }
    nodes = std::move(kept);
  }
  return nodes;
}

}  // namespace pg
