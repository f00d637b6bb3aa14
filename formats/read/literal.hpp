// Parses a Python, Sage, GAP or JSON literal into a tree, by recursive descent. Nothing is run.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "formats/text/location.hpp"

namespace pg {

inline constexpr std::size_t max_literal_values = 5'000'000;

struct Literal {
  enum class Kind { word, string, list, tuple, set, dict };

  Kind kind = Kind::word;  // a word is unquoted: a number, True, None, a name as Sage prints it
  std::size_t line = 0;
  std::string text;            // of a word or string; else the call around it, as in Poset(...)
  std::vector<Literal> items;  // a dict's keys and values alternate

  bool is_scalar() const { return kind == Kind::word || kind == Kind::string; }
  bool is_sequence() const { return kind == Kind::list || kind == Kind::tuple; }
  // A dict's value for this key, or null.
  const Literal* find(std::string_view key) const;
};

// Skips "P = " in front, and ";" or FindStat's "=> value" behind.
Literal parse_literal(std::string_view text, Location start);
// Whether a line begins as a literal does: with a bracket, after any "P = " and "Poset(".
bool opens_literal(std::string_view line);
// Whether a line is just one pair of plain names in brackets: "(1, 2)".
bool is_bracketed_pair(std::string_view line);

}  // namespace pg
