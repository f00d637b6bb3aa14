#include "enumerate/poset_class.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace pg {
namespace {

void spell_truth(std::string_view name, Range range, std::vector<std::string>& conditions) {
  if (range.most == 0) conditions.push_back(fmt::format("{}=false", name));
  if (range.least == 1) conditions.push_back(fmt::format("{}=true", name));
}

void spell_number(std::string_view name, Range range, std::vector<std::string>& conditions) {
  if (range.least == range.most)
    return conditions.push_back(fmt::format("{}={}", name, range.most));
  const bool bounded = range.most != Range::unbounded;
  if (range.least > 0 || !bounded) conditions.push_back(fmt::format("{}>={}", name, range.least));
  if (range.most < 0) return conditions.push_back(fmt::format("{}<0", name));
  if (bounded) conditions.push_back(fmt::format("{}<={}", name, range.most));
}

}  // namespace

PosetClass& PosetClass::require(Property property, Range range) {
  const auto place = std::find_if(bounds_.begin(), bounds_.end(),
                                  [&](const Bound& bound) { return bound.property >= property; });
  if (place != bounds_.end() && place->property == property) {
    place->range = place->range & range;
  } else {
    bounds_.push_back({property, range});
    std::ranges::sort(bounds_, {}, &Bound::property);
  }
  return *this;
}

PosetClass& PosetClass::require_connected(bool connected) {
  connected_ = connected_.value_or(Range{}) & Range::exactly(connected ? 1 : 0);
  return *this;
}

Range PosetClass::range(Property property) const {
  for (const Bound& bound : bounds_) {
    if (bound.property == property) return bound.range;
  }
  return {};
}

std::vector<std::string> PosetClass::conditions() const {
  std::vector<std::string> spelt;
  for (const auto& [property, range] : bounds_) {
    (is_true_or_false(property) ? spell_truth : spell_number)(name_of(property), range, spelt);
  }
  if (connected_) spell_truth("connected", *connected_, spelt);
  return spelt;
}

std::string PosetClass::text() const { return fmt::format("{}", fmt::join(conditions(), " ")); }

}  // namespace pg
