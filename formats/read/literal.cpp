// Recursive descent, which makes ranges lists and leaves of a call only its notation:
//
//   text  = (name "=" value ";")... value      term = word | string | call | "[" items "]" | ...
//   value = term ["->" term]                   item = value | key ":" value | word ".." word
#include "formats/read/literal.hpp"

#include <array>
#include <cstdint>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include "formats/read/sketch.hpp"
#include "formats/text/strings.hpp"
#include "formats/text/unicode.hpp"

namespace pg {
namespace {

using Kind = Literal::Kind;

constexpr std::array<std::pair<Notation, std::string_view>, 6> functions = {{
    {Notation::sage, " Poset LatticePoset MeetSemilattice JoinSemilattice "},
    {Notation::graph, " DiGraph nx.DiGraph OutEdgeView "},
    {Notation::gap, " Digraph BinaryRelationOnPoints "},
    {Notation::macaulay, " poset "},
    {Notation::mathematica, " Graph "},
    {Notation::none, " matrix Matrix array np.array set frozenset list tuple toList Integer "},
}};
// Python's keywords that leave the order as it is.
constexpr std::string_view harmless_keywords =
    " cover_relations linear_extension category facade key dtype format loops multiedges ";
constexpr const char* undirected = "this graph is undirected, so it gives no order";
// U+F3D5 is Mathematica's own character for a directed edge.
constexpr auto arrows = std::to_array<std::string_view>({"->", "→", "\\[DirectedEdge]", "\uF3D5"});

std::optional<Notation> notation_of(std::string_view function) {
  for (const auto& [notation, names] : functions) {
    if (is_listed(function, names)) return notation;
  }
  return std::nullopt;
}

std::string_view word_starting(std::string_view text) {
  std::size_t end = 0;
  for (; end < text.size() && !is_one_of(text[end], "()[]{},:;=#\"' \t\n"); ++end) {
    std::string_view rest = text.substr(end);
    if (rest.starts_with("..") || rest.starts_with("<->") || take_any(rest, arrows)) break;
  }
  return text.substr(0, end);
}

class LiteralParser {
 public:
  LiteralParser(std::string_view text, Location start)
      : rest_(text),
        place_(start),
        may_be_numpy_(trim_start(text).starts_with("[[") || trim_start(text).starts_with("[(")) {}

  ParsedLiteral whole() && {
    skip_space();
    const std::string_view name = take_assignment(rest_);
    const std::string_view text = rest_;
    Literal result = value(0);
    while (take("=>")) unused_value(0);  // FindStat's value of a statistic or a map
    if (result.kind == Kind::set && take(",") && !rest_.empty() && is_digit(rest_[0]))
      result = {Kind::tuple, result.line, {}, {result, term(0)}, Notation::maple};  // and its size
    while (take(";") || take(",")) continue;
    if (rest_.empty() && unused_.empty()) return {std::move(result), std::move(labels_)};
    if (rest_.empty()) place_.fail("the poset does not use {}", excerpt(*unused_.begin()));
    if (name.empty() || variables_.size() == max_nesting || !variables_.emplace(name, text).second)
      refuse("the end of the line");
    unused_.insert(name);
    return std::move(*this).whole();
  }

 private:
  void skip_space() {
    constexpr std::array<std::string_view, 3> comments = {"#", "//", "-- "};
    while ((rest_ = trim_start(rest_)).starts_with('\n') || take_any(rest_, comments)) {
      take_line(rest_);
      if (!rest_.empty()) ++place_.line;
    }
  }

  bool take(std::string_view token) {
    skip_space();
    return take_prefix(rest_, token);
  }

  // After an item: whether another follows.
  bool goes_on(std::string_view closing) {
    const bool has_comma = take(",");
    if (closing == "]" && !rest_.empty() && rest_[0] != ']') {
      may_be_numpy_ &= !has_comma;
      is_numpy_ |= may_be_numpy_ && is_one_of(rest_.data()[-1], " \t\n");
      if (is_numpy_ && has_comma) refuse("no comma, as the items before it have none");
      if (is_numpy_) return true;
    }
    if (!has_comma && !rest_.starts_with(closing)) refuse("',' or '" + std::string(closing) + "'");
    return !take(closing);
  }

  [[noreturn]] void refuse(std::string_view expected) const {
    if (rest_.empty()) place_.fail("expected {}, but found the end of the input", expected);
    place_.fail("expected {}, but found {}", expected, excerpt(rest_.substr(0, rest_.find('\n'))));
  }

  Literal value(std::size_t depth) {
    Literal left = term(depth);
    if (take("<->")) place_.fail(undirected);
    if (!take_any(rest_, arrows)) return left;
    return {Kind::rule, left.line, {}, {left, term(depth + 1)}};
  }

  void unused_value(std::size_t depth) {
    const bool outer = std::exchange(in_option_, true);
    value(depth);
    in_option_ = outer;
  }

  Literal word(std::string_view text) {
    if (++values_ <= max_literal_values) return {Kind::word, place_.line, std::string(trim(text))};
    place_.fail("more than {} values, which is the limit", max_literal_values);
  }

  Literal term(std::size_t depth) {
    skip_space();
    check_nesting(depth, place_);
    const std::string_view name = word_starting(rest_);
    Literal result = word(name);
    if (take_prefix(rest_, "[")) return collection(Kind::list, "]", depth);
    if (take_prefix(rest_, "(")) return collection(Kind::tuple, ")", depth);
    if (take_prefix(rest_, "{")) return collection(Kind::dict, "}", depth);
    if (rest_.starts_with("u'") || rest_.starts_with("u\"")) rest_.remove_prefix(1);
    if (!rest_.empty() && is_one_of(rest_[0], "\"'")) return {Kind::string, place_.line, string()};
    // Sage and numpy print "..." for what they leave out.
    if (result.text.empty())
      refuse(rest_.starts_with("..") ? "every value written out" : "a value");
    rest_ = trim_start(rest_.substr(name.size()));
    if (name == "Graph" && rest_.starts_with('(')) place_.fail(undirected);  // Sage's
    if (take_prefix(rest_, "(")) return call(name, arguments(name, ")", depth));
    if (take_prefix(rest_, "[")) return call(name, arguments(name, "]", depth));
    // Macaulay2 needs no brackets around one argument.
    if (is_listed(name, " poset matrix lambda ") &&
        (rest_.starts_with('{') || !word_starting(rest_).empty()))
      return call(name, {term(depth + 1)});
    if (!variables_.contains(name)) return result;
    unused_.erase(name);
    const auto here = std::pair(std::exchange(rest_, variables_[name]), place_);
    result = value(depth + 1);
    std::tie(rest_, place_) = here;
    return result;
  }

  Literal collection(Kind kind, std::string_view closing, std::size_t depth) {
    Literal result{kind, place_.line};
    std::vector<Literal>& items = result.items;
    for (bool more = !take(closing); more; more = goes_on(closing)) {
      items.push_back(value(depth + 1));
      if (items.back().notation != Notation::none) place_.fail(list_of_posets);
      if (result.kind == Kind::dict && take(":")) {
        items.push_back(value(depth + 1));
      } else if (result.kind == Kind::dict) {
        if (items.size() > 1) refuse("':' after the key");
        result.kind = Kind::set;
      }
      // [1 .. 4], and GAP's and Sage's [1, 3 .. 9]
      if (items.size() > (kind == Kind::list ? 2 : 1) || !take("..")) continue;
      const std::int64_t step = items.size() == 2 ? bound(items[1]) - bound(items[0]) : 1;
      items = range(bound(items[0]), bound(term(depth + 1)), step).items;
    }
    return result;
  }

  std::int64_t bound(const Literal& literal) const {
    if (whole_number(literal.text).value_or(~0U) <= INT32_MAX) return *whole_number(literal.text);
    place_.fail("a range needs whole numbers, not {}", excerpt(literal.text));
  }

  Literal range(std::int64_t first, std::int64_t last, std::int64_t step) {
    Literal list{Kind::list, place_.line};
    for (std::int64_t n = first; step < 0 ? n >= last : n <= last; n += step) {
      list.items.push_back(word(std::to_string(n)));
      check_element_count(list.items.size(), place_);
    }
    return list;
  }

  // Less the options: Python's key=value, Macaulay2's Key => value and Mathematica's Key -> value.
  std::vector<Literal> arguments(std::string_view function, std::string_view closing,
                                 std::size_t depth) {
    std::vector<Literal> found;
    for (bool more = !take(closing); more; more = goes_on(closing)) {
      const std::string_view key = word_starting(rest_);
      std::string_view rest = trim_start(rest_.substr(key.size()));
      const bool is_python = !take_prefix(rest, "=>") && !take_any(rest, arrows);
      const bool is_option = !key.empty() && (!is_python || take_prefix(rest, "="));
      if (is_option) rest_ = rest;
      if (!is_option || key == "data") {
        found.push_back(value(depth + 1));
        if (take("..")) found.back() = range(bound(found.back()), bound(term(depth + 1)), 1);
      } else if (key == "element_labels") {
        labels_ = value(depth + 1);
      } else if (is_python ? is_listed(key, harmless_keywords) : key != "DirectedEdges") {
        unused_value(depth + 1);
      } else {
        place_.fail("the option {} of {} may change the order", excerpt(key), function);
      }
    }
    return found;
  }

  // The inner constructor of Poset(DiGraph(...)) gives the meaning.
  Literal call(std::string_view function, std::vector<Literal> items) {
    const std::size_t count = items.size();
    if (in_option_) return {};
    if (function == "DirectedEdge" && count == 2) return {Kind::rule, items[0].line, {}, items};
    if (function == "range" && (count == 1 || count == 2))
      return range(count == 1 ? 0 : bound(items[0]), bound(items.back()) - 1, 1);
    if (function == "Range" && count == 1) return range(1, bound(items[0]), 1);
    const std::optional<Notation> notation = notation_of(function);
    if (notation == Notation::sage && count > 1) labels_ = std::move(items[1]);
    if (notation == Notation::sage && count > 1) items.resize(1);
    if (!notation || items.size() > (has_braced_lists(*notation) ? 2 : 1))
      place_.fail("{} is a call, and only literals are read",
                  excerpt(std::string(function) + "(...)"));
    Literal result{count == 0 ? Kind::set : Kind::tuple, place_.line, {}, std::move(items)};
    if (result.items.size() == 1) result = Literal(std::move(result.items[0]));
    if (result.notation == Notation::none) result.notation = *notation;
    return result;
  }

  std::string string() {
    const std::string_view quote = rest_.substr(0, 1);
    rest_.remove_prefix(1);
    std::string text;
    while (!take_prefix(rest_, quote)) {
      if (rest_.empty() || rest_.front() == '\n')
        place_.fail("the quote before " + excerpt(text) + " is not closed");
      // Python keeps the backslash of an unknown escape, as in '\pi'.
      const bool escapes =
          rest_.size() > 1 && rest_[0] == '\\' && is_one_of(rest_[1], "\\/'\"bfnrtxuU");
      const auto next = escapes ? take_escape(rest_) : std::string(1, rest_[0]);
      if (!next) place_.fail("an escape after {} is no Unicode character", excerpt(text));
      if (!escapes) rest_.remove_prefix(1);
      text += *next;
    }
    return text;
  }

  std::string_view rest_;
  Location place_;
  bool may_be_numpy_;  // whose print sets off the items of every list by blanks alone
  bool is_numpy_ = false;
  std::size_t values_ = 0;
  std::map<std::string_view, std::string_view> variables_;  // the text from each one's value on
  std::set<std::string_view> unused_;
  std::optional<Literal> labels_;
  bool in_option_ = false;  // whose value is not needed, and may hold any call
};

}  // namespace

const Literal* Literal::find(std::initializer_list<std::string_view> keys) const {
  for (const std::string_view key : keys) {
    for (std::size_t i = 0; kind == Kind::dict && i < items.size(); i += 2) {
      if (items[i].is_scalar() && items[i].text == key) return &items[i + 1];
    }
  }
  return nullptr;
}

ParsedLiteral parse_literal(std::string_view text, Location start) {
  return LiteralParser(text, start).whole();
}

std::string_view take_assignment(std::string_view& text) {
  const std::string_view name = word_starting(text);
  std::string_view rest = trim_start(text.substr(name.size()));
  if (name.empty() || !(take_prefix(rest, ":=") || take_prefix(rest, "="))) return {};
  text = trim_start(rest);
  return name;
}

bool opens_literal(std::string_view line) {
  take_assignment(line);
  const std::string_view word = word_starting(line);
  line.remove_prefix(word.size());
  // "poset (4 elements)" is a title.
  constexpr std::array<std::string_view, 7> openings = {"(", "[", "{", " {{", " {}", " { {", " ({"};
  return (word.empty() || notation_of(word)) && take_any(line, openings);
}

bool constructs_from(std::string_view line, std::string_view variable) {
  take_assignment(line);
  bool inside = false;
  for (const std::string_view word : split(line, "()[],;= \t")) {
    if (inside && word == variable) return true;
    inside |= notation_of(word).value_or(Notation::none) != Notation::none;
  }
  return false;
}

}  // namespace pg
