#include "theory/construct/few_values.hpp"

#include <bit>
#include <utility>

#include "engine/poset/small_poset.hpp"
#include "theory/tuning.hpp"

namespace pg {
namespace {

constexpr LowValues only_value(int value) { return LowValues{1} << value; }

LowValues each_xor(LowValues set, int shift) {
  LowValues result = 0;
  for (const int value : members(set)) result |= only_value(value ^ shift);
  return result;
}

// The places of `upper`'s values among those missing from `lower`.
LowValues places_beyond(LowValues lower, LowValues upper) {
  LowValues places = 0;
  for (const int value : members(upper)) {
    places |= only_value(value - std::popcount(lower & (only_value(value) - 1)));
  }
  return places;
}

}  // namespace

SharedPlan FewValuesPlanner::seed_for(LowValues set) const {
  const auto seed = seeds_->by_option_set.find(set);
  return seed == seeds_->by_option_set.end() ? nullptr : plan_of(seed->second);
}

SharedPlan FewValuesPlanner::plan(LowValues set) { return plan(set, Summands::any); }

SharedPlan FewValuesPlanner::plan(LowValues set, Summands summands) {
  auto& plans = summands == Summands::any ? plans_ : plans_of_fewer_values_;
  if (const auto known = plans.find(set); known != plans.end()) return known->second;
  const int values = std::popcount(set);
  SharedPlan best = values == std::countr_one(set) ? chain_plan(values) : seed_for(set);
  if ((!best || best->elements > seeds_->census_size) && values <= tuning::most_values_peeled) {
    best = smaller_plan(best, as_product(set));
    best = smaller_plan(best, as_series(set));
    if (values <= tuning::most_values_split) best = smaller_plan(best, as_sum(set, summands));
  }
  return plans[set] = best;
}

SharedPlan FewValuesPlanner::as_series(LowValues set) {
  const bool peeling = std::popcount(set) > tuning::most_values_split;
  SharedPlan best;
  for (LowValues upper = (set - 1) & set; upper != 0; upper = (upper - 1) & set) {
    if (peeling && std::popcount(upper) > tuning::most_values_on_top) continue;
    const SharedPlan top = plan(places_beyond(set ^ upper, upper));
    if (top) best = smaller_plan(best, series_plan({plan(set ^ upper), top}));
  }
  return best;
}

SharedPlan FewValuesPlanner::as_sum(LowValues set, Summands summands) {
  // The posets of value `own` that give a part of the set beside one of value `other`.
  const auto summands_for = [&](int own, int other) {
    std::vector<std::pair<LowValues, SharedPlan>> found;
    for (LowValues part = set; part != 0; part = (part - 1) & set) {
      const LowValues options = each_xor(part, other);
      if (std::countr_one(options) != own) continue;
      if (part == set && (other == 0 || summands == Summands::fewer_values)) continue;
      SharedPlan summand = plan(options, part == set ? Summands::fewer_values : Summands::any);
      if (summand) found.emplace_back(part, std::move(summand));
    }
    return found;
  };
  SharedPlan best;
  for (int first_value = 0; first_value <= std::popcount(set); ++first_value) {
    const int second_value = first_value ^ std::countr_one(set);
    if (second_value > first_value) continue;
    const auto firsts = summands_for(first_value, second_value);
    if (firsts.empty()) continue;
    for (const auto& [second_part, second] : summands_for(second_value, first_value)) {
      for (const auto& [first_part, first] : firsts) {
        if ((first_part | second_part) == set) best = smaller_plan(best, sum_plan(first, second));
      }
    }
  }
  return best;
}

SharedPlan FewValuesPlanner::as_product(LowValues set) {
  if (each_xor(set, 1) != set) return nullptr;
  LowValues halves = 0;
  for (const int value : members(set)) halves |= only_value(value / 2);
  return product_plan(plan(halves), 2);
}

}  // namespace pg
