#include "census/conditions.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <limits>

#include "formats/option_set.hpp"
#include "formats/whole_number.hpp"

namespace pg {
namespace {

int parse_number(std::string_view where, std::string_view text) {
  return static_cast<int>(parse_integer(where, text, 0, std::numeric_limits<int>::max()));
}

bool parse_truth(std::string_view where, std::string_view text) {
  if (text == "true" || text == "false") return text == "true";
  throw InputError(fmt::format("{}: '{}' is not true or false", where, text));
}

}  // namespace

Condition parse_condition(std::string_view where, std::string_view text) {
  const std::size_t sign = text.find('=');
  if (sign == std::string_view::npos) {
    throw InputError(fmt::format("{}: '{}' is not PROPERTY=VALUE, such as height=3", where, text));
  }
  const std::string_view name = text.substr(0, sign);
  const std::string_view value = text.substr(sign + 1);
  const std::string named = fmt::format("{} {}", where, name);
  if (const std::optional<Property> property = property_named(name)) {
    if (is_true_or_false(*property))
      return HasProperty{*property, parse_truth(named, value) ? 1 : 0};
    return HasProperty{*property, parse_number(named, value)};
  }
  if (name == "connected") return IsConnected{parse_truth(named, value)};
  if (name == "grundy") return HasGrundy{parse_number(named, value)};
  if (name == "option-set") return HasOptionSet{parse_option_set(named, value)};
  throw InputError(fmt::format("{}: '{}' is not one of {}, connected, grundy, option-set", where,
                               name, fmt::join(property_names, ", ")));
}

bool concern_the_game(std::span<const Condition> conditions) {
  return std::any_of(conditions.begin(), conditions.end(), [](const Condition& condition) {
    return std::holds_alternative<HasGrundy>(condition) ||
           std::holds_alternative<HasOptionSet>(condition);
  });
}

bool order_meets(std::span<const Condition> conditions, const SmallPoset& poset) {
  return std::all_of(conditions.begin(), conditions.end(), [&](const Condition& condition) {
    if (const auto* const wanted = std::get_if<HasProperty>(&condition)) {
      return property_value(wanted->property, poset) == wanted->value;
    }
    const auto* const wanted = std::get_if<IsConnected>(&condition);
    return wanted == nullptr || is_connected(poset) == wanted->value;
  });
}

bool options_meet(std::span<const Condition> conditions, OptionMask options) {
  return std::all_of(conditions.begin(), conditions.end(), [&](const Condition& condition) {
    if (const auto* const wanted = std::get_if<HasGrundy>(&condition)) {
      return std::countr_one(options) == wanted->value;
    }
    const auto* const wanted = std::get_if<HasOptionSet>(&condition);
    return wanted == nullptr || wanted->value.bits() == options;
  });
}

}  // namespace pg
