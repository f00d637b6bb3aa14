#include "theory/construct/planner.hpp"

#include <algorithm>
#include <limits>

#include "engine/poset/poset.hpp"
#include "engine/solve/option_set_rules.hpp"
#include "theory/tuning.hpp"

namespace pg {
namespace {

constexpr Nimber low_value_bound = std::numeric_limits<LowValues>::digits;
constexpr std::size_t unreached = std::numeric_limits<std::size_t>::max();

// The last layer of the smallest poset found for the first values of a set.
struct TopLayer {
  std::size_t elements = unreached;  // of that whole poset
  std::size_t values_below = 0;
  SharedPlan outer{};  // null for a chain from the bottom
  std::size_t length = 1;
};

}  // namespace

SharedPlan Planner::plan(const NimberSet& set, const RunControl& control) {
  SharedPlan best = unsplit(set, control);
  for (Nimber length = 2; length <= set.size() && !(best && is_least(*best, set)); length *= 2) {
    best = smaller_plan(best, by_blocks(set, length, control));
  }
  return best && best->elements <= max_elements ? best : nullptr;
}

bool Planner::is_least(const Plan& plan, const NimberSet& set) const {
  // A set that a census has met is planned as its seed.
  const std::size_t counted =
      std::max(seeds_->census_size, set.size() == 2 ? seeds_->pair_census_size : 0);
  return plan.elements <= std::max(counted + 1, least_possible_size(set));
}

SharedPlan Planner::unsplit(const NimberSet& set, const RunControl& control) {
  if (set.weakly_canonical()) return chain_plan(set.size());
  SharedPlan direct = set.bits() ? few_.plan(*set.bits()) : nullptr;
  if (direct && is_least(*direct, set)) return direct;
  return smaller_plan(direct, in_layers(set.values(), control));
}

// On top of a poset with the i smallest values, a layer's value k gives k + i. Each layer is a
// poset with few values, times a chain of 2^k. The best stack is a shortest path over i.
SharedPlan Planner::in_layers(std::span<const Nimber> values, const RunControl& control) {
  std::vector<TopLayer> tops(values.size() + 1);
  tops[0].elements = 0;
  for (std::size_t i = 0; i < values.size() && values[i] == i; ++i) tops[i + 1].elements = i + 1;

  const auto lay_blocks = [&](std::size_t below, std::size_t length) {
    LowValues blocks = 0;
    for (std::size_t end = below + length, count = 1;
         end <= values.size() && count <= seeds_->census_size; end += length, ++count) {
      const std::size_t first = values[end - length] - below;
      const bool is_block = first % length == 0 && values[end - 1] - below == first + length - 1;
      if (!is_block || first / length >= low_value_bound) return;
      blocks |= LowValues{1} << first / length;
      SharedPlan outer =
          count <= tuning::most_values_split ? few_.plan(blocks) : few_.seed_for(blocks);
      if (!outer) continue;
      const std::size_t elements = tops[below].elements + outer->elements * length;
      if (elements < tops[end].elements) tops[end] = {elements, below, std::move(outer), length};
    }
  };
  for (std::size_t below = 0; below < values.size(); ++below) {
    if (tops[below].elements == unreached) continue;
    control.throw_if_stopped();
    for (std::size_t length = std::bit_floor(values.size() - below); length > 0; length /= 2) {
      lay_blocks(below, length);
    }
  }
  if (tops.back().elements == unreached) return nullptr;

  std::vector<SharedPlan> layers;
  for (std::size_t end = values.size(); end > 0; end = tops[end].values_below) {
    const TopLayer& top = tops[end];
    layers.push_back(top.outer ? product_plan(top.outer, top.length) : chain_plan(end));
  }
  std::ranges::reverse(layers);
  return series_plan(std::move(layers));
}

// The whole blocks of `length` values come from a product. The rest goes on top of it, or beside.
SharedPlan Planner::by_blocks(const NimberSet& set, Nimber length, const RunControl& control) {
  const std::vector<Nimber> values = set.values();
  const Nimber product_value = set.mex() / length * length;
  NimberSet blocks, on_top, beside;
  for (std::size_t i = 0, in_blocks = 0; i < values.size();) {
    if (values[i] % length == 0 && i + length <= values.size() &&
        values[i + length - 1] == values[i] + length - 1) {
      blocks.insert(values[i] / length);
      in_blocks += length;
      i += length;
    } else {
      on_top.insert(values[i] - in_blocks);
      beside.insert(values[i++] ^ product_value);
    }
  }
  const SharedPlan product =
      blocks.empty() ? nullptr : product_plan(unsplit(blocks, control), length);
  if (!product) return nullptr;
  // What stands beside has a value below `length`, so it moves no value out of its block.
  return smaller_plan(series_plan({product, unsplit(on_top, control)}),
                      sum_plan(product, unsplit(beside, control)));
}

}  // namespace pg
