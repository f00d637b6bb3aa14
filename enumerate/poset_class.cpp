#include "enumerate/poset_class.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/poset/graph_properties.hpp"
#include "engine/poset/properties.hpp"
#include "engine/property/given_game.hpp"

namespace pg {
namespace {

void spell_truth(std::string_view name, Range range, std::vector<std::string>& conditions) {
  if (range.most == 0) conditions.push_back(fmt::format("{}=false", name));
  if (range.least == 1) conditions.push_back(fmt::format("{}=true", name));
}

void spell_number(const PosetClass::Bound& bound, std::vector<std::string>& conditions) {
  const auto spell = [&](std::string_view sign, PropertyValue value) {
    conditions.push_back(fmt::format("{}{}{}", name_of(bound.property), sign, value));
  };
  const auto [least, most] = bound.range;
  if (least == most) return spell("=", most);
  const PropertyValue floor = range_of(bound.property).least;
  const bool bounded = most != Range::unbounded;
  if (least > floor || (!bounded && bound.excluded.empty())) spell(">=", least);
  if (most < floor) return spell("<", floor);
  if (bounded) spell("<=", most);
  for (const PropertyValue value : bound.excluded) spell("!=", value);
}

// An excluded end shortens the range, so that a class has one form, and is pruned where it can be.
void tidy_exclusions(PosetClass::Bound& bound) {
  auto& [property, range, excluded] = bound;
  const auto is_excluded = [&](PropertyValue value) {
    return std::ranges::binary_search(bound.excluded, value);
  };
  while (range.least < range.most && is_excluded(range.least)) ++range.least;
  while (range.least < range.most && is_excluded(range.most)) --range.most;
  if (range.least == range.most && is_excluded(range.least)) range = {1, 0};
  std::erase_if(excluded, [&](PropertyValue value) { return !bound.range.contains(value); });
}

}  // namespace

PosetClass::Bound& PosetClass::bound_on(const Property& property) {
  const auto place = std::ranges::lower_bound(bounds_, property, {}, &Bound::property);
  if (place != bounds_.end() && place->property == property) return *place;
  return *bounds_.insert(place, {property, range_of(property)});
}

PosetClass& PosetClass::require(const Property& property, Range range) {
  Bound& bound = bound_on(property);
  bound.range = bound.range & range;
  tidy_exclusions(bound);
  return *this;
}

PosetClass& PosetClass::exclude(const Property& property, PropertyValue value) {
  if (is_true_or_false(property)) return require(property, Range::exactly(value == 0 ? 1 : 0));
  Bound& bound = bound_on(property);
  if (bound.allows(value))
    bound.excluded.insert(std::ranges::lower_bound(bound.excluded, value), value);
  tidy_exclusions(bound);
  return *this;
}

PosetClass& PosetClass::require_connected(bool connected) {
  connected_ = connected_.value_or(Range{}) & Range::exactly(connected ? 1 : 0);
  return *this;
}

Range PosetClass::range(const Property& property) const {
  const auto found = std::ranges::find(bounds_, property, &Bound::property);
  return found != bounds_.end() ? found->range : range_of(property);
}

bool PosetClass::can_be_tested() const {
  return std::ranges::all_of(bounds_, &Property::can_be_computed, &Bound::property);
}

PosetClass PosetClass::without_plugins() const {
  PosetClass larger = *this;
  std::erase_if(larger.bounds_, [](const Bound& bound) { return bound.property.is_plugin(); });
  return larger;
}

// A plug-in's function comes last, and so sees only posets that meet the other conditions.
bool PosetClass::contains(const SmallPoset& poset, Play play) const {
  const auto holds = [&](const Bound& bound) {
    return bound.allows(property_value(bound.property, poset, play));
  };
  return (!connected_ || connected_->contains(is_connected(poset))) &&
         std::ranges::all_of(bounds_, holds);
}

bool PosetClass::contains(GivenGame& game) const {
  if (game.small()) return contains(*game.small(), game.play());
  const auto holds = [&](const Bound& bound) {
    const LargeValue value = large_value(bound.property, game);
    const auto* const number = std::get_if<PropertyValue>(&value);
    return number != nullptr ? bound.allows(*number) : bound.range.most == Range::unbounded;
  };
  return (!connected_ || connected_->contains(is_connected(game.poset()))) &&
         std::ranges::all_of(bounds_, holds);
}

std::vector<std::string> PosetClass::conditions() const {
  std::vector<std::string> spelt;
  for (const Bound& bound : bounds_) {
    if (is_true_or_false(bound.property)) {
      spell_truth(name_of(bound.property), bound.range, spelt);
    } else {
      spell_number(bound, spelt);
    }
  }
  if (connected_) spell_truth("connected", *connected_, spelt);
  return spelt;
}

std::string PosetClass::text() const { return fmt::format("{}", fmt::join(conditions(), " ")); }

}  // namespace pg
