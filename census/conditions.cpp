#include "census/conditions.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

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

  bool is_unequal() const { return sign == "!="; }

  // The values that compare so with the number; for != those that do not.
  Range range(Range possible) const {
    const PropertyValue number = parse_integer(place, value, possible.least, possible.most);
    constexpr Range nothing = {1, 0};
    if (sign == "<") return number == Range::lowest ? nothing : Range::at_most(number - 1);
    if (sign == "<=") return Range::at_most(number);
    if (sign == ">") return number == Range::unbounded ? nothing : Range{number + 1};
    if (sign == ">=") return {number};
    if (sign == "=" || sign == "==" || is_unequal()) return Range::exactly(number);
    Location{place}.fail("'{}' is not one of =, !=, <, <=, >, >=", sign);
  }

  std::string_view word() const {
    if (sign == "=" || sign == "==" || is_unequal()) return value;
    Location{place}.fail("this is no number, so it takes = or != and not '{}'", sign);
  }

  bool truth() const {
    const std::string lowered = lower_case(word());
    if (lowered == "true" || lowered == "false") return (lowered == "true") != is_unequal();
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
bool add_to_class(const Comparison& condition, const PropertyCatalogue& catalogue,
                  PosetClass& posets) {
  const std::optional<Property> property = catalogue.find(condition.name);
  if (!property) {
    if (condition.name == "connected") posets.require_connected(condition.truth());
    return condition.name == "connected";
  }
  if (is_true_or_false(*property)) {
    posets.require(*property, Range::exactly(condition.truth() ? 1 : 0));
  } else if (const Range range = condition.range(range_of(*property)); condition.is_unequal()) {
    posets.exclude(*property, range.least);
  } else {
    posets.require(*property, range);
  }
  return true;
}

bool concerns_game(std::string_view name) {
  return name == "grundy" || name == "option-set" || name == "weakly-canonical";
}

void add_to_game(const Comparison& condition, GameConditions& game) {
  const bool unequal = condition.is_unequal();
  if (condition.name == "grundy") {
    game.require([unequal, range = condition.range({0})](const NimberSet& options, Play play) {
      return range.contains(value_of(options, play)) != unequal;
    });
  } else if (condition.name == "weakly-canonical") {
    game.require([truth = condition.truth()](const NimberSet& options, Play play) {
      return is_weakly_canonical(options, play) == truth;
    });
  } else if (const NimberSet set = parse_option_set(condition.place, condition.word()); unequal) {
    game.require([set](const NimberSet& options, Play /*play*/) { return options != set; });
  } else {
    game.require_option_set(set);
  }
}

Conditions parse_all(std::string_view where, std::span<const std::string> texts,
                     const PropertyCatalogue& catalogue, bool with_game) {
  const std::string_view others =
      with_game ? "connected, grundy, option-set, weakly-canonical" : "connected";
  Conditions all;
  for (std::string_view text : texts) {
    do {
      const Comparison condition = take_comparison(where, text);
      if (add_to_class(condition, catalogue, all.posets)) continue;
      if (!concerns_game(condition.name)) {
        throw InputError(fmt::format("{}: {} {}", where, excerpt(condition.name),
                                     catalogue.why_not_found(condition.name, others)));
      }
      if (!with_game) {
        Location{where}.fail(
            "'{}' is what a census finds out, and makes no class; pick those rows from the table",
            condition.name);
      }
      add_to_game(condition, all.game);
    } while (!text.empty());
  }
  return all;
}

}  // namespace

GameConditions& GameConditions::require(Test test) {
  tests_.push_back(std::move(test));
  return *this;
}

GameConditions& GameConditions::require_option_set(const NimberSet& set) {
  fixes_option_set_ = true;
  return require([set](const NimberSet& options, Play /*play*/) { return options == set; });
}

bool GameConditions::are_met_by(const NimberSet& options, Play play) const {
  return std::ranges::all_of(tests_, [&](const Test& test) { return test(options, play); });
}

Conditions parse_conditions(std::string_view where, std::span<const std::string> texts,
                            const PropertyCatalogue& catalogue) {
  return parse_all(where, texts, catalogue, true);
}

PosetClass parse_class(std::string_view where, std::span<const std::string> texts,
                       const PropertyCatalogue& catalogue) {
  return parse_all(where, texts, catalogue, false).posets;
}

std::vector<Property> parse_breakdown(std::string_view where, std::span<const std::string> texts,
                                      const PropertyCatalogue& catalogue) {
  std::vector<Property> properties;
  for (const std::string& list : texts) {
    for (const std::string_view name : comma_items(list)) {
      const std::optional<Property> property = catalogue.find(name);
      if (!property) {
        throw InputError(
            fmt::format("{}: {} {}", where, excerpt(name), catalogue.why_not_found(name)));
      }
      if (std::ranges::count(properties, *property) > 0) {
        throw InputError(fmt::format("{}: {} is given twice", where, excerpt(name)));
      }
      properties.push_back(*property);
    }
  }
  return properties;
}

}  // namespace pg
