#include "census/plugin_trial.hpp"

#include <algorithm>
#include <optional>
#include <random>

#include "enumerate/visit.hpp"

namespace pg {
namespace {

constexpr int largest_tried_in_full = 7;
constexpr int descents_a_size = 256;
constexpr int most_draws = 8;

// The first descent takes each first child, and the second each last. The others take the least of
// some draws, as most posets lie below the early children.
std::size_t child_in_descent(int descent, std::size_t children, std::mt19937& random) {
  if (descent == 0) return 0;
  std::size_t chosen = children - 1;
  for (int draw = 0; descent > 1 && draw <= descent % most_draws; ++draw) {
    chosen = std::min<std::size_t>(chosen, random() % children);
  }
  return chosen;
}

void visit_trial_posets(const PosetClass& posets, int size, const PosetVisitor& visit) {
  OrderlyTree tree(Pruning(posets, size));
  if (size <= largest_tried_in_full) return visit_descendants(tree, size, visit);
  std::mt19937 random(size);
  for (int descent = 0; descent < descents_a_size; ++descent) {
    for (go_to(tree, {}); !tree.children().empty();) {
      const OrderlyTree::Child& child =
          tree.children()[child_in_descent(descent, tree.children().size(), random)];
      if (tree.poset().size + 1 == size) {
        visit(tree.poset().with(tree.rows()[child.row]));
        break;
      }
      tree.descend(child);
    }
  }
}

// Each step is one to one in both arguments, so a single changed value always shows.
std::uint64_t extended_fingerprint(std::uint64_t fingerprint, PropertyValue value) {
  const std::uint64_t product = (fingerprint + value + 1) * 0x9e37'79b9'7f4a'7c15;
  return product ^ product >> 32;
}

}  // namespace

std::vector<Property> plugins_among(std::span<const Property> by, const PosetClass& where) {
  std::vector<Property> plugins(by.begin(), by.end());
  for (const PosetClass::Bound& bound : where.bounds()) plugins.push_back(bound.property);
  std::erase_if(plugins, [](const Property& property) { return !property.is_plugin(); });
  std::sort(plugins.begin(), plugins.end());
  plugins.erase(std::unique(plugins.begin(), plugins.end()), plugins.end());
  return plugins;
}

Fingerprints try_plugins(std::span<const Property> by, const PosetClass& where, int max_size,
                         Play play, const RunControl& control) {
  Fingerprints fingerprints;
  const PosetClass posets = where.without_plugins();
  for (const Property& plugin : plugins_among(by, where)) {
    std::uint64_t& fingerprint = fingerprints[std::string(name_of(plugin))];
    for (int size = 0; size <= max_size; ++size) {
      visit_trial_posets(posets, size, [&](const SmallPoset& poset) {
        control.throw_if_stopped();
        if (!posets.contains(poset, play)) return;
        fingerprint = extended_fingerprint(fingerprint, property_value(plugin, poset, play));
      });
    }
  }
  return fingerprints;
}

}  // namespace pg
