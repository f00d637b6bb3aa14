// Recursive descent. `poset` and `arithmetic` each go through their signs from the loosest:
//
//   poset      = term (("+" | ":" | "*") term)...      term  = [name] "(" arguments ")"
//   arithmetic = power (("+" | "-" | "*" | "/" | "%") power)...
//   power      = "-" power | (digits | name | "(" arithmetic ")") ["^" power]
#include "formats/expression.hpp"

#include <algorithm>

#include "engine/poset/constructions.hpp"
#include "formats/digraph6.hpp"
#include "formats/poset_reader.hpp"
#include "formats/text/strings.hpp"

namespace pg {
namespace {

struct ExpressionParser {
  using enum Recipe::Kind;
  using Operation = Formula::Operation;

  Recipe poset(std::size_t level = 0) {
    constexpr Recipe::Kind kinds[] = {disjoint_sum, ordinal_sum, lexicographic_product};
    Recipe result{kinds[level], column()};
    const auto add_term = [&] { result.operands.push_back(term()); };
    do level == 2 ? deeper(add_term) : result.operands.push_back(poset(level + 1));
    while (take("+:*"[level]));
    return std::move(result.operands.size() == 1 ? result.operands[0] : result);
  }

  Recipe term() {
    Recipe result{given, column()};
    const std::string_view name = next_word();
    if (!name.empty() && !is_game_name(name))
      fail(column(), worded("{} is not a game; use {}, graph, poset, file, dual, product or "
                            "substitute",
                            {excerpt(name), games::names()}));
    at += name.size();
    expect('(', name.empty() ? "a game such as chain(3), or '('" : "'('");
    if (name.empty() || name == "dual") {
      result.kind = dual;
      result.operands.push_back(poset());
      expect(')', "'+', ':', '*' or ')'");
    } else if (name == "product" || name == "substitute") {
      result.kind = name == "product" ? cartesian_product : substitution;
      do result.operands.push_back(poset());
      while (take(','));
      expect(')', "',' or ')'");
      if (name == "product")
        located(result.column, [&] { check_coordinates(result.operands.size()); });
    } else if ((result.game = games::named(name)) != nullptr) {
      result.kind = game;
      for (bool more = next() != ')'; more; more = take(','))
        arithmetic(result.numbers.emplace_back(Formula{column()}));
      expect(')', "',' or ')'");
      located(result.column, [&] { result.game->check_count(result.numbers.size()); });
    } else {
      const std::string_view source = quoted();
      expect(')', "')'");
      located(result.column, [&] { result.given = held.add(game_from_text(name, source)); });
    }
    return std::move(name.empty() ? result.operands[0] : result);
  }

  NamedPoset game_from_text(std::string_view name, std::string_view source) {
    if (name == "poset") return numbered(poset_from_digraph6(source));
    if (name == "graph") return poset_from_graph6(source);
    ReadPoset read = read_poset_file(std::string(source));
    if (warnings != nullptr) std::ranges::copy(read.reading.warnings, back_inserter(*warnings));
    return std::move(read.poset);
  }

  void arithmetic(Formula& formula, bool is_sum = true) {
    const auto operand = [&] { is_sum ? arithmetic(formula, false) : power(formula); };
    for (operand(); is_one_of(next(), is_sum ? "+-" : "*/%");) {
      const char sign = text[at++];
      operand();
      formula.steps.push_back({static_cast<Operation>(sign)});
    }
  }

  void power(Formula& formula) {
    if (take('-')) {
      deeper([&] { power(formula); });
      formula.steps.push_back({Operation::negate});
    } else if (take('(')) {
      deeper([&] { arithmetic(formula); });
      expect(')', "a sign or ')'");
    } else {
      formula.steps.push_back(next_word().empty() ? number() : parameter(next_word()));
    }
    if (take('^')) {
      deeper([&] { power(formula); });
      formula.steps.push_back({Operation::power});
    }
  }

  void deeper(auto parse) {
    if (++depth > max_expression_depth)
      fail(column(), worded("brackets nest more than {} deep", {max_expression_depth}));
    parse();
    --depth;
  }

  Formula::Step number() {
    const std::string_view digits = text.substr(at, text.find_first_not_of("0123456789", at) - at);
    if (digits.empty()) fail_expecting("a whole number from 0 up");
    if (!whole_number(digits))
      fail(column(), worded("{} is too large; numbers are below 2^64", {excerpt(digits)}));
    at += digits.size();
    return {Operation::number, *whole_number(digits)};
  }

  Formula::Step parameter(std::string_view name) {
    if (is_game_name(name)) fail_expecting("a whole number from 0 up");
    const std::size_t index = std::ranges::find(parameters, name) - parameters.begin();
    if (index == parameters.size())
      throw UnknownName(worded("{}: column {}: {} has no value; give a whole number",
                               {place, column(), excerpt(name)}));
    at += name.size();
    return {Operation::parameter, index};
  }

  std::string_view next_word() { return next() == 0 ? "" : leading_name(text.substr(at)); }

  // Without escapes, since digraph6 uses the backslash.
  std::string_view quoted() {
    if (!is_one_of(next(), "\"'")) fail_expecting("text in quotes");
    const std::size_t start = at + 1;
    const std::size_t end = text.find(text[at], start);
    if (end == std::string_view::npos) fail(column(), "this quote is never closed");
    at = end + 1;
    return text.substr(start, end - start);
  }

  // Skips blanks, and gives 0 at the end.
  char next() {
    for (;; ++at) {
      at = text.size() - trim_start(text.substr(at)).size();
      if (at == text.size()) return 0;
      if (!is_one_of(text[at], "\r\n")) return text[at];
    }
  }
  bool take(char c) { return next() == c && ++at != 0; }
  void expect(char c, std::string_view allowed) {
    if (!take(c)) fail_expecting(allowed);
  }
  bool at_end() { return next() == 0 && at == text.size(); }
  std::size_t column() {
    for (next(); counted < at; ++counted) characters += (text[counted] & 0xc0) != 0x80 ? 1 : 0;
    return characters + 1;
  }

  void located(std::size_t start, auto work) const {
    try {
      work();
    } catch (const UnreadableFile&) {
      throw;
    } catch (const InputError& error) {
      fail(start, error.message());
    }
  }
  [[noreturn]] void fail_expecting(std::string_view allowed) {
    const std::string found = at_end() ? "the end" : excerpt(text.substr(at));
    fail(column(), worded("found {}; expected {}", {found, allowed}));
  }
  [[noreturn]] void fail(std::size_t start, const Message& message) const {
    throw InputError(worded("{}: column {}: {}", {place, start, message}));
  }

  std::string_view text;
  std::string_view place;
  std::span<const std::string> parameters;
  std::vector<Message>* warnings;
  std::size_t at = 0;
  std::size_t counted = 0;     // bytes, so that all columns together take one pass
  std::size_t characters = 0;  // in those bytes
  std::size_t depth = 0;
  GivenPosets held{};
};

}  // namespace

Recipe parse_recipe(std::string_view text, std::string_view place,
                    std::span<const std::string> parameters, std::vector<Message>* warnings) {
  ExpressionParser parser{text, place, parameters, warnings};
  Recipe recipe = parser.poset();
  if (!parser.at_end()) parser.fail_expecting("'+', ':', '*' or the end");
  return recipe;
}

Formula parse_formula(std::string_view text, std::size_t skipped, std::string_view place,
                      std::span<const std::string> parameters) {
  ExpressionParser parser{text, place, parameters, nullptr, skipped};
  Formula formula{parser.column()};
  parser.arithmetic(formula);
  if (!parser.at_end()) parser.fail_expecting("a whole number, or arithmetic such as 2*n+1");
  return formula;
}

bool is_game_name(std::string_view name) {
  return games::named(name) != nullptr ||
         is_listed(name, " graph poset file dual product substitute ");
}

}  // namespace pg
