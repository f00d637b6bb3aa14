#include "sample/job.hpp"

#include <algorithm>

#include "engine/base/location.hpp"
#include "engine/poset/graph_properties.hpp"
#include "engine/property/given_game.hpp"
#include "formats/text/lists.hpp"

namespace pg {
namespace {

std::optional<SampleColumn> column_named(std::string_view name,
                                         const PropertyCatalogue& catalogue) {
  using Kind = SampleColumn::Kind;
  if (const std::optional<Property> found = catalogue.find(name)) {
    return {{std::string(name), is_true_or_false(*found) ? Kind::truth : Kind::number,
             [property = *found](GivenGame& game) { return property_value(property, game); }}};
  }
  if (name == "connected") {
    return {{"connected", Kind::truth, [](GivenGame& game) { return is_connected(game.poset()); }}};
  }
  if (name == "option-set") {
    // A move leaves at most 63 elements, and so a value below 64.
    return {{"option_set", Kind::option_set,
             [](GivenGame& game) { return game.solution().option_set().bits().value(); }}};
  }
  if (name == "weakly-canonical") {
    return {{"weakly_canonical", Kind::truth, [](GivenGame& game) {
               return is_weakly_canonical(game.solution().option_set(), game.play());
             }}};
  }
  return std::nullopt;
}

}  // namespace

std::string SampleColumn::text(PropertyValue value) const {
  if (kind == Kind::option_set) return to_string(NimberSet::from_bits(value));
  if (kind == Kind::truth) return value != 0 ? "true" : "false";
  return std::to_string(value);
}

std::vector<SampleColumn> parse_sample_columns(std::string_view where,
                                               std::span<const std::string> texts,
                                               const PropertyCatalogue& catalogue) {
  std::vector<SampleColumn> columns;
  for (const std::string& list : texts) {
    for (const std::string_view name : comma_items(list)) {
      std::optional<SampleColumn> column = column_named(name, catalogue);
      if (!column) {
        Location{where}.fail(
            "{} {}", excerpt(name),
            catalogue.why_not_found(name, "connected, option-set, weakly-canonical"));
      }
      if (std::ranges::count(columns, column->name, &SampleColumn::name) > 0) {
        Location{where}.fail("{} is given twice", excerpt(name));
      }
      if (std::ranges::count(estimate_headings, column->name) > 0) {
        Location{where}.fail("{} is the name of a column of every sample's table", excerpt(name));
      }
      columns.push_back(std::move(*column));
    }
  }
  return columns;
}

}  // namespace pg
