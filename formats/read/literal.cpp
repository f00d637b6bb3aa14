#include "formats/read/literal.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>

#include "formats/read/sketch.hpp"
#include "formats/text/strings.hpp"
#include "formats/text/unicode.hpp"

namespace pg {
namespace {

// Calls that only wrap their argument, and the keywords of theirs that leave the order as it is.
constexpr std::array<std::string_view, 14> wrappers = {
    "Poset",  "LatticePoset", "DiGraph",  "nx.DiGraph", "Digraph",   "OutEdgeView", "matrix",
    "Matrix", "array",        "np.array", "set",        "frozenset", "list",        "tuple"};
constexpr std::array<std::string_view, 3> harmless_keywords = {"cover_relations", "facade",
                                                               "dtype"};

bool is_wrapper(std::string_view word) {
  return std::find(wrappers.begin(), wrappers.end(), word) != wrappers.end();
}

std::string_view word_starting(std::string_view text) {
  return text.substr(0, text.find_first_of("()[]{},:;=#\"' \t\n"));
}

std::string_view without_assignment(std::string_view text) {
  const std::string_view name = word_starting(text);
  std::string_view rest = trim_start(text.substr(name.size()));
  const bool assigns = !name.empty() && (take_prefix(rest, ":=") || take_prefix(rest, "="));
  return assigns ? trim_start(rest) : text;
}

class LiteralParser {
 public:
  LiteralParser(std::string_view text, Location start) : rest_(text), place_(start) {}

  Literal whole() {
    skip_space();
    rest_ = without_assignment(rest_);
    Literal result = value(0);
    if (take("=>")) take_line(rest_);
    while (take(";") || take(",")) continue;
    if (!rest_.empty()) refuse("the end of the line");
    return result;
  }

 private:
  void skip_space() {
    for (rest_ = trim_start(rest_);
         rest_.starts_with('\n') || rest_.starts_with('#') || rest_.starts_with("//");
         rest_ = trim_start(rest_)) {
      take_line(rest_);
      if (!rest_.empty()) ++place_.line;
    }
  }

  bool take(std::string_view token) {
    skip_space();
    return take_prefix(rest_, token);
  }

  [[noreturn]] void refuse(std::string_view expected) const {
    place_.fail(fmt::format(
        "expected {}, but found {}", expected,
        rest_.empty() ? "the end of the input" : excerpt(rest_.substr(0, rest_.find('\n')))));
  }

  Literal value(std::size_t depth) {
    skip_space();
    if (depth > max_nesting) refuse_nesting(place_);
    if (++values_ > max_literal_values) {
      place_.fail(fmt::format("more than {} values, which is the limit", max_literal_values));
    }
    if (take_prefix(rest_, "[")) return collection(Literal::Kind::list, "]", depth);
    if (take_prefix(rest_, "(")) return collection(Literal::Kind::tuple, ")", depth);
    if (take_prefix(rest_, "{")) return collection(Literal::Kind::dict, "}", depth);
    if (rest_.starts_with("u'") || rest_.starts_with("u\"")) rest_.remove_prefix(1);
    if (rest_.starts_with('"') || rest_.starts_with('\''))
      return {Literal::Kind::string, place_.line, string(), {}};
    const std::string_view word = word_starting(rest_);
    if (trim(word).empty()) refuse("a value");
    // Sage and numpy print "..." for what they leave out, and GAP writes a range as "1..4".
    if (word.find("..") != word.npos) refuse("every value written out");
    rest_.remove_prefix(word.size());
    if (take_prefix(rest_, "(")) return call(word, depth);
    return {Literal::Kind::word, place_.line, std::string(trim(word)), {}};
  }

  Literal call(std::string_view function, std::size_t depth) {
    const bool is_number = function.starts_with("np.int") || function == "Integer";
    if (!is_wrapper(function) && !is_number) {
      place_.fail(fmt::format("{} is a call, and only literals are read",
                              excerpt(std::string(function) + "(...)")));
    }
    if (take(")")) return {Literal::Kind::set, place_.line, {}, {}};
    Literal argument = value(depth + 1);
    if (!argument.is_scalar()) argument.text = function;
    while (take(",")) {
      skip_space();
      const std::string_view keyword = word_starting(rest_);
      if (std::count(harmless_keywords.begin(), harmless_keywords.end(), keyword) == 0) break;
      rest_ = without_assignment(rest_);
      value(depth + 1);
    }
    if (!take(")")) refuse("')' after one argument");
    return argument;
  }

  Literal collection(Literal::Kind kind, std::string_view closing, std::size_t depth) {
    Literal result{kind, place_.line, {}, {}};
    while (!take(closing)) {
      result.items.push_back(value(depth + 1));
      if (result.kind == Literal::Kind::dict) {
        if (take(":")) {
          result.items.push_back(value(depth + 1));
        } else if (result.items.size() == 1) {
          result.kind = Literal::Kind::set;
        } else {
          refuse("':' after the key");
        }
      }
      if (!take(",") && !rest_.starts_with(closing)) refuse(fmt::format("',' or '{}'", closing));
    }
    return result;
  }

  char32_t hexadecimal(std::size_t digits) {
    std::uint32_t number = 0;
    const char* const last = rest_.data() + std::min(digits, rest_.size());
    if (rest_.size() < digits || std::from_chars(rest_.data(), last, number, 16).ptr != last) {
      refuse(fmt::format("{} hexadecimal digits", digits));
    }
    rest_.remove_prefix(digits);
    return number;
  }

  // After the backslash.
  char32_t escape() {
    constexpr std::string_view letters = "\\/'\"bfnrt";
    constexpr std::string_view meanings = "\\/'\"\b\f\n\r\t";
    if (take_prefix(rest_, "x")) return hexadecimal(2);
    if (take_prefix(rest_, "U")) return hexadecimal(8);
    if (take_prefix(rest_, "u")) {
      const char32_t unit = hexadecimal(4);
      return is_high_surrogate(unit) && take_prefix(rest_, "\\u")
                 ? join_surrogates(unit, hexadecimal(4))
                 : unit;
    }
    // Python keeps the backslash of an unknown escape, as in '\alpha'.
    if (rest_.empty() || !is_one_of(rest_.front(), letters)) return '\\';
    const char meaning = meanings[letters.find(rest_.front())];
    rest_.remove_prefix(1);
    return meaning;
  }

  std::string string() {
    const std::string_view quote = rest_.substr(0, 1);
    rest_.remove_prefix(1);
    std::string text;
    while (!take_prefix(rest_, quote)) {
      if (rest_.empty() || rest_.front() == '\n')
        place_.fail("the quote before " + excerpt(text) + " is not closed");
      if (take_prefix(rest_, "\\")) {
        const char32_t code_point = escape();
        if (!is_code_point(code_point))
          place_.fail("an escape after " + excerpt(text) + " is no Unicode character");
        append_utf8(text, code_point);
      } else {
        text += rest_.front();
        rest_.remove_prefix(1);
      }
    }
    return text;
  }

  std::string_view rest_;
  Location place_;
  std::size_t values_ = 0;
};

}  // namespace

const Literal* Literal::find(std::string_view key) const {
  for (std::size_t i = 0; kind == Kind::dict && i < items.size(); i += 2) {
    if (items[i].is_scalar() && items[i].text == key) return &items[i + 1];
  }
  return nullptr;
}

Literal parse_literal(std::string_view text, Location start) {
  return LiteralParser(text, start).whole();
}

bool opens_literal(std::string_view line) {
  line = without_assignment(trim_start(line));
  const std::string_view word = word_starting(line);
  if (!word.empty()) return is_wrapper(word) && line.substr(word.size()).starts_with('(');
  return !line.empty() && is_one_of(line.front(), "([{");
}

bool is_bracketed_pair(std::string_view line) {
  line = trim(line);
  return bracketed_length(line) == line.size() && line.find_first_of("([{", 1) == line.npos &&
         std::count(line.begin(), line.end(), ',') == 1;
}

}  // namespace pg
