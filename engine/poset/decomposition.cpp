// The method of Ehrenfeucht, Gabow, McConnell and Sullivan, on the comparability graph, whose
// strong modules are the poset's. In a module, fix a pivot and find the largest modules that avoid
// it. These parts hang from the path between the root and the pivot; build that path, then treat
// each part alike. A pair of elements is looked at only when it is first separated: O(n^2) in all.
#include "engine/poset/decomposition.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "engine/poset/bit_matrix.hpp"

namespace pg {
namespace {

// A stretch of the working list of elements.
struct Stretch {
  std::uint32_t begin;
  std::uint32_t end;
  std::uint32_t size() const { return end - begin; }
};

class Decomposer {
 public:
  explicit Decomposer(const Poset& poset) : poset_(poset), list_(poset.size()) {
    std::iota(list_.begin(), list_.end(), 0);
  }

  Decomposition run() {
    if (poset_.size() == 0) return {};
    nodes_.emplace_back();  // holds the root as its only child
    unsplit_.push_back({{0, static_cast<std::uint32_t>(list_.size())}, 0});
    while (!unsplit_.empty()) {
      const Module module = unsplit_.back();
      unsplit_.pop_back();
      build_path(module);
    }
    return in_depth_first_order();
  }

 private:
  struct Module {
    Stretch stretch;
    std::uint32_t parent;
  };
  struct Node {
    FactorKind kind = FactorKind::element;
    Element least = ElementSet::none;
    std::uint32_t size = 0;
    std::vector<std::uint32_t> children;
  };

  bool comparable(Element a, Element b) const {
    return poset_.above(a).contains(b) || poset_.below(a).contains(b);
  }

  // Hangs the path down to the module's first element from its parent.
  void build_path(const Module& module) {
    const Element pivot = list_[module.stretch.begin];
    std::uint32_t parent = module.parent;
    if (module.stretch.size() > 1) {
      const std::vector<Stretch> parts = modules_avoiding_first(module.stretch);
      for (const std::vector<Element>& siblings : strong_components(forcing(parts, pivot))) {
        FactorKind kind = FactorKind::prime;
        if (siblings.size() == 1) {
          const bool joined = comparable(pivot, list_[parts[siblings[0]].begin]);
          kind = joined ? FactorKind::series : FactorKind::parallel;
        }
        // A part can be several children of a series or parallel node together.
        if (kind == FactorKind::prime || kind != nodes_[parent].kind) {
          parent = add_child(parent, {kind, ElementSet::none, 0, {}});
        }
        for (const Element part : siblings) unsplit_.push_back({parts[part], parent});
      }
    }
    add_child(parent, {FactorKind::element, pivot, 1, {}});
  }

  std::uint32_t add_child(std::uint32_t parent, Node node) {
    nodes_[parent].children.push_back(nodes_.size());
    nodes_.push_back(std::move(node));
    return nodes_.size() - 1;
  }

  // Partition refinement. When a part splits, each half has yet to try to split the other.
  std::vector<Stretch> modules_avoiding_first(Stretch whole) {
    struct Trial {
      Stretch splitters;
      Stretch targets;  // a union of parts
    };
    const Stretch rest = {whole.begin + 1, whole.end};
    part_end_[rest.begin] = rest.end;
    std::vector<Trial> trials = {{{whole.begin, rest.begin}, rest}};
    std::vector<Stretch> open;  // the parts among the targets that can still split
    while (!trials.empty()) {
      const Trial trial = trials.back();
      trials.pop_back();
      open.clear();
      for (std::uint32_t at = trial.targets.begin; at < trial.targets.end; at = part_end_[at]) {
        if (part_end_[at] - at > 1) open.push_back({at, part_end_[at]});
      }
      for (std::uint32_t s = trial.splitters.begin; s < trial.splitters.end && !open.empty(); ++s) {
        for (std::size_t i = open.size(); i-- > 0;) {
          const Stretch part = open[i];
          const std::uint32_t middle = split(part, list_[s]);
          if (middle == part.begin || middle == part.end) continue;
          open[i] = open.back();
          open.pop_back();
          const std::array<Stretch, 2> halves = {{{part.begin, middle}, {middle, part.end}}};
          for (int side = 0; side < 2; ++side) {
            part_end_[halves[side].begin] = halves[side].end;
            if (halves[side].size() == 1) continue;
            open.push_back(halves[side]);
            trials.push_back({halves[1 - side], halves[side]});
          }
        }
      }
    }
    std::vector<Stretch> parts;
    for (std::uint32_t at = rest.begin; at < rest.end; at = part_end_[at]) {
      parts.push_back({at, part_end_[at]});
    }
    return parts;
  }

  // Moves the elements comparable with the splitter to the front, and returns where they end.
  std::uint32_t split(Stretch part, Element splitter) {
    const auto above = poset_.above(splitter).words();
    const auto below = poset_.below(splitter).words();
    std::uint32_t middle = part.begin;
    for (std::uint32_t at = part.begin; at < part.end; ++at) {
      const Element e = list_[at];
      list_[at] = list_[middle];
      list_[middle] = e;
      middle += (above[e / 64] | below[e / 64]) >> e % 64 & 1;
    }
    return middle;
  }

  // X -> Y if Y tells X from the pivot, so that a module with both must hold Y too. The strong
  // components are the sets of siblings along the path, the outermost first.
  BitMatrix forcing(const std::vector<Stretch>& parts, Element pivot) const {
    BitMatrix arcs(parts.size(), ElementSet(parts.size()));
    const ElementSet by_pivot = poset_.above(pivot) | poset_.below(pivot);
    std::vector<Element> members;
    members.reserve(parts.size());
    for (const Stretch part : parts) members.push_back(list_[part.begin]);
    ElementSet differing;
    for (std::size_t x = 0; x < parts.size(); ++x) {
      differing = by_pivot;
      (differing ^= poset_.above(members[x])) ^= poset_.below(members[x]);
      arcs[x].gather(differing, members);
    }
    return arcs;
  }

  Decomposition in_depth_first_order() {
    // Children were made after their parents.
    for (std::size_t i = nodes_.size(); i-- > 0;) {
      Node& node = nodes_[i];
      for (const std::uint32_t child : node.children) {
        node.least = std::min(node.least, nodes_[child].least);
        node.size += nodes_[child].size;
      }
      std::sort(node.children.begin(), node.children.end(), [&](std::uint32_t a, std::uint32_t b) {
        const Element x = nodes_[a].least;
        const Element y = nodes_[b].least;
        return node.kind == FactorKind::series ? poset_.less(x, y) : x < y;
      });
    }
    Decomposition tree;
    std::vector<std::uint32_t> number(nodes_.size());
    for (std::vector<std::uint32_t> waiting = nodes_[0].children; !waiting.empty();) {
      Node& node = nodes_[waiting.back()];
      number[waiting.back()] = tree.factors.size();
      waiting.pop_back();
      waiting.insert(waiting.end(), node.children.rbegin(), node.children.rend());
      const auto first = static_cast<std::uint32_t>(tree.elements.size());
      tree.factors.push_back({node.kind, first, node.size, std::move(node.children)});
      if (node.kind == FactorKind::element) tree.elements.push_back(node.least);
    }
    for (Factor& factor : tree.factors) {
      for (std::uint32_t& child : factor.children) child = number[child];
    }
    return tree;
  }

  const Poset& poset_;
  std::vector<Element> list_;
  std::vector<std::uint32_t> part_end_ = std::vector<std::uint32_t>(list_.size());  // by its begin
  std::vector<Module> unsplit_;
  std::vector<Node> nodes_;
};

}  // namespace

std::string_view name_of(FactorKind kind) {
  constexpr std::array<std::string_view, 4> names = {"element", "series", "parallel", "prime"};
  return names[static_cast<std::size_t>(kind)];
}

Decomposition decompose(const Poset& poset) { return Decomposer(poset).run(); }

Poset quotient(const Poset& poset, const Decomposition& tree, const Factor& factor) {
  std::vector<Element> members;
  members.reserve(factor.children.size());
  for (const std::uint32_t child : factor.children) {
    members.push_back(tree.elements[tree.factors[child].first]);
  }
  return poset.induced(members);
}

}  // namespace pg
