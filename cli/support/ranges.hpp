// The ranges of --for, and every combination of their values.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/poset/recipe.hpp"

namespace pg::cli {

class Ranges {
 public:
  // Each text is NAME=A..B, where A and B may use earlier names. Throws InputError.
  explicit Ranges(const std::vector<std::string>& texts);

  const std::vector<std::string>& names() const { return names_; }
  // Throws InputError for a name that neither the recipe nor a later range uses.
  void check_used_by(const Recipe& recipe) const;

  // The last name changes fastest. Throws InputError if an end of a range has no value.
  std::optional<std::vector<Integer>> next();

 private:
  struct Range {
    std::string place;  // in messages
    Formula first;
    Formula last;
    Integer last_value = 0;
  };

  void add(const std::string& text);
  Integer end_value(const Range& range, const Formula& end) const;
  bool advance();

  std::vector<std::string> names_;
  std::vector<Range> ranges_;
  std::vector<Integer> values_;  // of the first names
  bool started_ = false;
};

}  // namespace pg::cli
