// The paper's tools in public types.
#include "posetgame/theory.hpp"

#include <fmt/format.h>

#include <unordered_map>

#include "library/bridge.hpp"
#include "report/answers/reduction_text.hpp"
#include "theory/factor_map.hpp"
#include "theory/find/constructed.hpp"
#include "theory/find/family.hpp"
#include "theory/find/witnesses.hpp"

namespace posetgame::v1 {
namespace {

struct WitnessValues {
  int up_to = pg::default_find_size;
  std::optional<std::size_t> limit;
  double search_seconds = 0;
  std::uint64_t seed = 0;
};

template <class Number>
void require_within(std::string_view name, Number value, std::int64_t least, std::int64_t most) {
  if (value >= static_cast<Number>(least) && value <= static_cast<Number>(most)) return;
  throw std::invalid_argument(fmt::format("{}: {} is not from {} to {}", name, value, least, most));
}

// The program counts these as failed checks, since they answer a question. Here a request for what
// cannot exist is refused, and a search that finds nothing leaves its result empty.
template <class Work>
void finding(const Work& work) {
  try {
    work();
  } catch (const pg::NoSuchPoset& error) {
    throw std::invalid_argument(error.what());
  } catch (const pg::NoWitnessFound&) {
    return;
  }
}

pg::NimberSet checked_set(const OptionSet& values) {
  for (const unsigned value : values) require_within("option set", value, 0, pg::max_elements - 1);
  return pg::NimberSet(values);
}

pg::WitnessQuery query_of(const OptionSet& set, const WitnessOptions& options) {
  const auto& values = OptionsAccess::get<WitnessValues>(options);
  return {checked_set(set), values.up_to, values.limit};
}

pg::FactorMap map_of(const std::vector<std::string>& factor_names) {
  pg::FactorMap map;
  std::unordered_map<std::string_view, std::size_t> places;
  for (pg::Element e = 0; e < factor_names.size(); ++e) {
    const auto [place, is_new] = places.try_emplace(factor_names[e], map.size());
    if (is_new) map.push_back({factor_names[e], {}});
    map[place->second].members.push_back(e);
  }
  return map;
}

}  // namespace

WitnessOptions& WitnessOptions::up_to(int size) {
  require_within("up_to", size, 0, pg::max_small_size);
  return OptionsAccess::set<WitnessValues>(*this, [&](auto& values) { values.up_to = size; });
}

WitnessOptions& WitnessOptions::limit(std::size_t count) {
  require_within("limit", count, 1, pg::most_posets_found);
  return OptionsAccess::set<WitnessValues>(*this, [&](auto& values) { values.limit = count; });
}

WitnessOptions& WitnessOptions::search(double seconds, std::uint64_t seed) {
  require_within("search", seconds, 0, pg::most_search_seconds);
  return OptionsAccess::set<WitnessValues>(*this, [&](WitnessValues& values) {
    values.search_seconds = seconds;
    values.seed = seed;
  });
}

ReduceOptions& ReduceOptions::keep(std::string_view what) {
  return OptionsAccess::set<pg::Keep>(*this,
                                      [&](pg::Keep& kept) { kept = pg::keep_named("keep", what); });
}

std::vector<Poset> Runner::find(const OptionSet& set, const WitnessOptions& options) const {
  std::vector<Poset> found;
  const auto take = [&](std::span<const pg::SmallPoset> posets) {
    for (const pg::SmallPoset& poset : posets) {
      state_->control.throw_if_stopped();
      found.push_back(PosetAccess::unnamed(to_poset(poset)));
    }
  };
  state_->search(
      [&] { finding([&] { pg::find_witnesses(query_of(set, options), take, state_->control); }); });
  return found;
}

std::vector<Poset> Runner::family(const OptionSet& set, std::size_t members,
                                  const WitnessOptions& options) const {
  require_within("members", members, 1, pg::most_family_members);
  std::vector<Poset> found;
  const auto take = [&](pg::FamilyMember member) {
    found.push_back(PosetAccess::unnamed(std::move(member.order)));
  };
  state_->search([&] {
    finding(
        [&] { for_each_family_member(query_of(set, options), members, take, state_->control); });
  });
  return found;
}

std::optional<Witness> Runner::construct(const OptionSet& set,
                                         const WitnessOptions& options) const {
  const auto& values = OptionsAccess::get<WitnessValues>(options);
  const pg::SymmetricQuery query{checked_set(set), values.search_seconds, values.seed};
  std::optional<pg::Witness> found;
  state_->search(
      [&] { finding([&] { found = construct_witness(query, state_->control).witness; }); });
  if (!found) return std::nullopt;
  return Witness{PosetAccess::unnamed(std::move(found->order)), found->expression, found->least};
}

Reduction Runner::reduce(const Poset& poset, const ReduceOptions& options) const {
  pg::Reduction found = state_->search([&] {
    return pg::reduce(PosetAccess::with_names(poset), OptionsAccess::get<pg::Keep>(options),
                      state_->options, state_->control);
  });
  std::string proof = reduction_text(found);
  std::vector<ReductionStep> steps;
  for (pg::ReductionStep& step : found.steps) {
    steps.push_back({std::move(step.factor), std::move(step.replacement), step.expression,
                     step.grundy, std::nullopt, step.elements_left});
    if (step.option_set) steps.back().option_set = step.option_set->values();
  }
  return {PosetAccess::make(std::move(found.result)), found.option_set.mex(),
          found.option_set.values(), std::move(steps), std::move(proof)};
}

Quotient Runner::quotient(const Poset& poset, const std::vector<std::string>& factor_names) const {
  if (factor_names.size() != poset.size()) {
    throw std::invalid_argument(
        fmt::format("the map names the factors of {} elements, but the poset has {}",
                    factor_names.size(), poset.size()));
  }
  const pg::FactorMap map = map_of(factor_names);
  std::vector<std::string> names;
  names.reserve(map.size());
  for (const pg::MappedFactor& part : map) names.push_back(part.name);
  Poset::named(names);  // checks them
  pg::SolvedMap solved = state_->search([&] {
    try {
      return solve_map(PosetAccess::with_names(poset), map, state_->options, state_->control);
    } catch (const pg::CheckError& flaw) {
      throw std::invalid_argument(flaw.what());
    }
  });
  Quotient result = {PosetAccess::make({std::move(solved.quotient), std::move(names)}),
                     {},
                     solved.option_set.values()};
  for (const pg::NimberSet& set : solved.factor_options) result.option_sets.push_back(set.values());
  return result;
}

}  // namespace posetgame::v1
