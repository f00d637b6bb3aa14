// A property of a poset or of its game, built in or from a plug-in.
#pragma once

#include <compare>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "engine/poset/play_convention.hpp"
#include "engine/poset/small_poset.hpp"

namespace pg {

class GivenGame;
struct PluginFunction;

// 1 and 0 stand for true and false.
using PropertyValue = std::int64_t;
// A large poset can have 2^63 ideals or more. Such a value is given by its decimal digits.
using LargeValue = std::variant<PropertyValue, std::string>;

struct PropertyDefinition {
  // Only a plug-in's values can be negative.
  enum class Kind : std::uint8_t { number, truth, plugin };

  std::string name;
  Kind kind = Kind::number;
  // Empty if this is only the name of a plug-in's property, as a table or a checkpoint gives it.
  std::function<LargeValue(GivenGame&)> of_any{};
  // Its quicker twin, if it has one.
  std::function<PropertyValue(const SmallPoset&, Play)> of_small{};
  std::shared_ptr<const PluginFunction> plugin{};
};

class Property {
 public:
  // The first of built_in_properties(), for code that treats them specially.
  enum Basic : std::uint8_t {
    height,
    width,
    minimal,
    maximal,
    covers,
    prime,
    series_parallel,
    graded,
    lattice,
    interval_order,
  };

  Property(Basic basic);
  explicit Property(PropertyDefinition definition, std::size_t place = after_built_ins);

  const PropertyDefinition& definition() const { return *definition_; }
  bool is_basic() const { return place_ <= interval_order; }
  bool is_plugin() const { return definition_->kind == PropertyDefinition::Kind::plugin; }
  bool can_be_computed() const { return definition_->of_any != nullptr; }

  // Those built in come first, in their order, and then the others by name.
  std::strong_ordering operator<=>(const Property& other) const;
  bool operator==(const Property& other) const { return std::is_eq(*this <=> other); }

 private:
  static constexpr std::size_t after_built_ins = ~std::size_t{0};

  std::shared_ptr<const PropertyDefinition> definition_;
  std::size_t place_;
};

const std::vector<Property>& built_in_properties();
std::vector<std::string_view> built_in_names();

inline std::string_view name_of(const Property& property) { return property.definition().name; }
inline bool is_true_or_false(const Property& property) {
  return property.definition().kind == PropertyDefinition::Kind::truth;
}
// A value as tables spell it.
std::string property_text(const Property& property, const LargeValue& value);

// These take a property that can be computed. The second throws as `solve` does.
PropertyValue property_value(const Property& property, const SmallPoset& poset, Play play);
LargeValue large_value(const Property& property, GivenGame& game);
// Throws InputError if the value needs more than 64 bits.
PropertyValue property_value(const Property& property, GivenGame& game);

}  // namespace pg
