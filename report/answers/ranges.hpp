// The ranges of a family's parameters, and every combination of their values.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/poset/recipe.hpp"

namespace pg {

class Ranges {
 public:
  // Each text is NAME=A..B, where A and B may use earlier names. Throws InputError. Messages
  // call each range `option`.
  Ranges(const std::string& option, const std::vector<std::string>& texts);

  const std::vector<std::string>& names() const { return names_; }
  // Throws InputError for a name that neither the recipe nor a later range uses.
  void check_used_by(const Recipe& recipe, std::string_view recipe_name) const;

  // The last name changes fastest. Throws InputError if an end of a range has no value.
  std::optional<std::vector<Integer>> next();

 private:
  struct Range {
    std::string place;  // in messages
    Formula first;
    Formula last;
    Integer last_value = 0;
  };

  void add(const std::string& option, const std::string& text);
  Integer end_value(const Range& range, const Formula& end) const;
  bool advance();

  std::vector<std::string> names_;
  std::vector<Range> ranges_;
  std::vector<Integer> values_;  // of the first names
  bool started_ = false;
};

}  // namespace pg
