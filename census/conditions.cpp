#include "census/conditions.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "formats/option_set.hpp"
#include "formats/text/lists.hpp"
#include "formats/text/strings.hpp"
#include "formats/whole_number.hpp"

namespace pg {
namespace {

constexpr std::string_view sign_characters = "<=>!";

// "height <= 3" in its three parts.
struct Comparison {
  std::string place;  // for messages
  std::string_view name, sign, value;

  Range range() const {
    const int number = static_cast<int>(parse_integer(place, value, 0, Range::unbounded));
    if (sign == "<") return Range::at_most(number - 1);
    if (sign == "<=") return Range::at_most(number);
    if (sign == ">") return {std::min(number, Range::unbounded - 1) + 1};
    if (sign == ">=") return {number};
    if (sign == "=" || sign == "==") return Range::exactly(number);
    Location{place}.fail("'{}' is not one of =, <, <=, >, >=", sign);
  }

  std::string_view equal_to() const {
    if (sign == "=" || sign == "==") return value;
    Location{place}.fail("this is no number, so it takes = and not '{}'", sign);
  }

  bool truth() const {
    const std::string word = lower_case(equal_to());
    if (word == "true" || word == "false") return word == "true";
    Location{place}.fail("'{}' is not true or false", value);
  }
};

// Takes one from the front. An option set may have blanks in it, so it takes all that is left.
Comparison take_comparison(std::string_view where, std::string_view& text) {
  const std::size_t sign = text.find_first_of(sign_characters);
  if (sign == std::string_view::npos) {
    Location{where}.fail(
        "'{}' is not PROPERTY=VALUE, such as height=3, lattice=true or 'width<=2'; a shell needs "
        "quotes around < and >",
        text);
  }
  const std::string_view name = trim(text.substr(0, sign));
  const std::size_t after = std::min(text.find_first_not_of(sign_characters, sign), text.size());
  const std::string_view rest = trim(text.substr(after));
  const std::string_view value =
      rest.substr(0, name == "option-set" ? rest.size() : rest.find(' '));
  Comparison found = {fmt::format("{} {}", where, name), name, text.substr(sign, after - sign),
                      value};
  text = trim(rest.substr(value.size()));
  return found;
}

// False if it names nothing of the kind.
bool add_to_class(const Comparison& condition, PosetClass& posets) {
  if (const std::optional<Property> property = property_named(condition.name)) {
    posets.require(*property, is_true_or_false(*property)
                                  ? Range::exactly(condition.truth() ? 1 : 0)
                                  : condition.range());
    return true;
  }
  if (condition.name == "connected") posets.require_connected(condition.truth());
  return condition.name == "connected";
}

bool concerns_game(std::string_view name) { return name == "grundy" || name == "option-set"; }

Conditions parse_all(std::string_view where, std::span<const std::string> texts, bool with_game) {
  Conditions all;
  for (std::string_view text : texts) {
    do {
      const Comparison condition = take_comparison(where, text);
      if (add_to_class(condition, all.posets)) continue;
      if (!concerns_game(condition.name)) {
        throw InputError(fmt::format("{}: {} is not one of {}, connected{}", where,
                                     excerpt(condition.name), fmt::join(property_names, ", "),
                                     with_game ? ", grundy, option-set" : ""));
      }
      if (!with_game) {
        Location{where}.fail(
            "'{}' is what a census finds out, and makes no class; pick those rows from the table",
            condition.name);
      }
      if (condition.name == "grundy") {
        all.game.grundy = all.game.grundy.value_or(Range{}) & condition.range();
      } else {
        all.game.option_sets.push_back(parse_option_set(condition.place, condition.equal_to()));
      }
    } while (!text.empty());
  }
  return all;
}

}  // namespace

bool GameConditions::are_met_by(OptionMask options) const {
  return (!grundy || grundy->contains(std::countr_one(options))) &&
         std::all_of(option_sets.begin(), option_sets.end(),
                     [&](const NimberSet& set) { return set.bits() == options; });
}

Conditions parse_conditions(std::string_view where, std::span<const std::string> texts) {
  return parse_all(where, texts, true);
}

PosetClass parse_class(std::string_view where, std::span<const std::string> texts) {
  return parse_all(where, texts, false).posets;
}

std::vector<Property> parse_breakdown(std::string_view where, std::span<const std::string> texts) {
  std::vector<Property> properties;
  for (const std::string& name : chosen_names(where, texts, property_names)) {
    properties.push_back(*property_named(name));
  }
  return properties;
}

}  // namespace pg
