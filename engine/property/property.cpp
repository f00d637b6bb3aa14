#include "engine/property/property.hpp"

#include <fmt/format.h>

#include <utility>

#include "engine/property/given_game.hpp"

namespace pg {

Property::Property(Basic basic) : Property(built_in_properties()[basic]) {}

Property::Property(PropertyDefinition definition, std::size_t place)
    : definition_(std::make_shared<PropertyDefinition>(std::move(definition))), place_(place) {}

std::strong_ordering Property::operator<=>(const Property& other) const {
  if (place_ != other.place_ || place_ != after_built_ins) return place_ <=> other.place_;
  return definition_->name.compare(other.definition_->name) <=> 0;
}

std::vector<std::string_view> built_in_names() {
  std::vector<std::string_view> names;
  for (const Property& property : built_in_properties()) names.push_back(name_of(property));
  return names;
}

std::string property_text(const Property& property, const LargeValue& value) {
  const auto* const number = std::get_if<PropertyValue>(&value);
  if (number == nullptr) return std::get<std::string>(value);
  if (is_true_or_false(property)) return *number != 0 ? "true" : "false";
  return std::to_string(*number);
}

PropertyValue property_value(const Property& property, const SmallPoset& poset, Play play) {
  if (const auto& of_small = property.definition().of_small) return of_small(poset, play);
  const Poset order = to_poset(poset);
  const RunControl one_thread = {1};
  GivenGame game(order, {.play = play}, one_thread);
  return property_value(property, game);
}

LargeValue large_value(const Property& property, GivenGame& game) {
  const PropertyDefinition& definition = property.definition();
  game.control().throw_if_stopped();
  if (definition.of_small && game.small()) return definition.of_small(*game.small(), game.play());
  return definition.of_any(game);
}

PropertyValue property_value(const Property& property, GivenGame& game) {
  const LargeValue value = large_value(property, game);
  if (const auto* const number = std::get_if<PropertyValue>(&value)) return *number;
  throw InputError(
      fmt::format("{}: the value of a poset on {} elements has {} digits, and only "
                  "those below 2^63 are allowed here",
                  name_of(property), game.poset().size(), std::get<std::string>(value).size()));
}

}  // namespace pg
