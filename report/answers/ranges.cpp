#include "report/answers/ranges.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string_view>
#include <utility>

#include "formats/expression.hpp"
#include "formats/text/strings.hpp"
#include "report/answers/solution_text.hpp"

namespace pg {
namespace {

// Without a bound, ranges that stay empty would keep a run silent for ever.
constexpr int most_empty_ranges = 1'000'000;

bool is_constant(const Formula& formula) {
  return std::ranges::count(formula.steps, Formula::Operation::parameter,
                            &Formula::Step::operation) == 0;
}

}  // namespace

Ranges::Ranges(const std::string& option, const std::vector<std::string>& texts) {
  for (const std::string& text : texts) add(option, text);
}

void Ranges::add(const std::string& option, const std::string& text) {
  Range range{option + ' ' + excerpt(text), {}, {}};
  const Location place{range.place};
  const std::size_t equals = text.find('=');
  const std::size_t dots = text.find("..", equals);
  if (dots == std::string::npos) place.fail("write NAME=A..B, such as n=1..100");
  const std::string name(trim(std::string_view(text).substr(0, equals)));
  if (name.empty() || leading_name(name) != name) {
    place.fail("{} is not a name; give a letter, then any letters, digits or _", excerpt(name));
  }
  if (std::ranges::count(names_, name) > 0) place.fail("{} already has a range", excerpt(name));
  if (is_game_name(name)) place.fail("{} names a game; choose another name", excerpt(name));
  if (is_answer_key(name))
    place.fail("{} is a key of the answer; choose another name", excerpt(name));
  try {
    range.first = parse_formula(text.substr(0, dots), equals + 1, range.place, names_);
    range.last = parse_formula(text, dots + 2, range.place, names_);
  } catch (const UnknownName& error) {
    throw InputError(error.message() + ", or the name of an earlier " + option);
  }
  if (is_constant(range.first) && is_constant(range.last) &&
      end_value(range, range.first) > end_value(range, range.last)) {
    place.fail("the range is empty; give the smaller end first");
  }
  names_.push_back(name);
  ranges_.push_back(std::move(range));
}

void Ranges::check_used_by(const Recipe& recipe, std::string_view recipe_name) const {
  for (std::size_t i = 0; i < names_.size(); ++i) {
    const auto has_it = [&](const Range& range) {
      return range.first.uses(i) || range.last.uses(i);
    };
    if (recipe.uses(i) || std::ranges::any_of(ranges_, has_it)) continue;
    Location{ranges_[i].place}.fail(
        "{} does not use {}; a name can stand for a number, but not inside quotes", recipe_name,
        excerpt(names_[i]));
  }
}

Integer Ranges::end_value(const Range& range, const Formula& end) const {
  try {
    return end.value(values_);
  } catch (const InputError& error) {
    const std::string at = values_.empty() ? "" : ", at " + parameter_text(names_, values_);
    Location{range.place + at}.fail("column {}: {}", end.column, error.message());
  }
}

// Steps the last name that can still rise, and forgets those after it.
bool Ranges::advance() {
  while (!values_.empty() && values_.back() == ranges_[values_.size() - 1].last_value) {
    values_.pop_back();
  }
  if (!values_.empty()) ++values_.back();
  return !values_.empty();
}

std::optional<std::vector<Integer>> Ranges::next() {
  const bool is_first = !std::exchange(started_, true);
  if (!is_first && !advance()) return std::nullopt;
  for (int empty = 0; values_.size() < ranges_.size();) {
    Range& range = ranges_[values_.size()];
    const Integer first = end_value(range, range.first);
    range.last_value = end_value(range, range.last);
    if (first <= range.last_value) {
      values_.push_back(first);
    } else if (++empty == most_empty_ranges) {
      Location{range.place}.fail(
          "the range is empty {} times in a row, up to {}; narrow the others",
          fmt::to_string(fmt::group_digits(empty)), parameter_text(names_, values_));
    } else if (!advance()) {
      if (is_first) Location{range.place}.fail("the range is always empty, so there is no game");
      return std::nullopt;
    }
  }
  return values_;
}

}  // namespace pg
