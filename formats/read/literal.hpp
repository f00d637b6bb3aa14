// One grammar for the literals of Python, Sage, JSON, GAP, Macaulay2, Maple and Mathematica.
// Nothing is run: a call is read only if it is known to wrap its arguments.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/base/location.hpp"

namespace pg {

// Whose constructor stands around a value, where that changes its meaning.
enum class Notation { none, graph, sage, gap, maple, macaulay, mathematica };
constexpr bool has_braced_lists(Notation notation) { return notation >= Notation::macaulay; }

struct Literal {
  enum class Kind { word, string, list, tuple, set, dict, rule };

  Kind kind = Kind::word;  // a word is unquoted: a number, True, None, a name as Sage prints it
  std::size_t line = 0;
  std::string text{};            // of a word or string
  std::vector<Literal> items{};  // a dict's keys and values alternate; a rule a -> b has two
  Notation notation = Notation::none;

  bool is_scalar() const { return kind == Kind::word || kind == Kind::string; }
  bool is_sequence() const { return kind == Kind::list || kind == Kind::tuple; }
  bool is_dict() const { return kind == Kind::dict; }
  // In any brackets.
  bool is_list() const {
    return is_sequence() || kind == Kind::set || (is_dict() && items.empty());
  }
  bool all(auto test) const { return std::ranges::all_of(items, test); }
  // A dict's value for the first of these keys that it has, or null.
  const Literal* find(std::initializer_list<std::string_view> keys) const;
};

inline constexpr const char* list_of_posets = "this is a list of posets; give each poset a line";

struct ParsedLiteral {
  Literal data;
  std::optional<Literal> labels;  // Sage's element_labels
};

// The text is a value, after any assignments that it uses: "R = {{1,2}}; P = poset R".
ParsedLiteral parse_literal(std::string_view text, Location start);
// Removes "P =" or "P :=" from the front, and returns the name; empty if there is none.
std::string_view take_assignment(std::string_view& text);
// Whether a line begins as a literal does: with a bracket, after any "P = " and "Poset(".
bool opens_literal(std::string_view line);
// Whether a line passes this variable to a constructor.
bool constructs_from(std::string_view line, std::string_view variable);

}  // namespace pg
