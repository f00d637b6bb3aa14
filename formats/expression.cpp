// Recursive descent that builds each poset as soon as it is read:
//
//   sum     = series ("+" series)...       term = "(" sum ")" | name "(" arguments ")"
//   series  = product (":" product)...
//   product = term ("*" term)...
#include "formats/expression.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <functional>
#include <unordered_set>

#include "engine/poset/constructions.hpp"
#include "engine/poset/games.hpp"
#include "formats/digraph6.hpp"
#include "formats/poset_reader.hpp"
#include "formats/text/strings.hpp"

namespace pg {
namespace {

using Numbers = std::vector<std::uint64_t>;

struct NumberGame {
  std::string_view name;
  std::size_t least_arguments;
  std::size_t most_arguments;
  std::string_view usage;
  NamedPoset (*build)(const Numbers&);
};

constexpr std::size_t any_count = ~std::size_t{0};
constexpr std::array<NumberGame, 9> number_games = {{
    {"chain", 1, 1, "chain(n)", [](const Numbers& n) { return numbered(chain(n[0])); }},
    {"antichain", 1, 1, "antichain(n)", [](const Numbers& n) { return numbered(antichain(n[0])); }},
    {"fence", 1, 1, "fence(n)", [](const Numbers& n) { return games::fence(n[0]); }},
    {"crown", 1, 1, "crown(n)", [](const Numbers& n) { return games::crown(n[0]); }},
    {"nim", 0, any_count, "nim(heap,...)", [](const Numbers& n) { return games::nim(n); }},
    {"chomp", 2, 2, "chomp(rows,columns)",
     [](const Numbers& n) { return games::chomp(n[0], n[1]); }},
    {"ferrers", 1, any_count, "ferrers(row,...)",
     [](const Numbers& n) { return games::ferrers(n); }},
    {"divisors", 1, 1, "divisors(n)", [](const Numbers& n) { return games::divisors(n[0]); }},
    {"subsets", 1, 2, "subsets(n) or subsets(n,k)",
     [](const Numbers& n) { return games::subsets(n[0], n.back()); }},
}};

NamedPoset game_from_text(std::string_view name, std::string_view text) {
  if (name == "file") return read_poset_file(std::string(text));
  if (name == "poset") return numbered(poset_from_digraph6(text, {}));
  const SimpleGraph graph = graph_from_graph6(text, {});
  return games::graph_chomp(graph.vertices, graph.edges);
}

// Each element is named by its operand's number, a dot, and its own name.
NamedPoset named_substitution(const Poset& outer, std::vector<NamedPoset> operands) {
  NamedPoset result;
  std::vector<Poset> factors;
  factors.reserve(operands.size());
  for (NamedPoset& operand : operands) {
    for (const std::string& name : operand.names) {
      result.names.push_back(fmt::format("{}.{}", factors.size(), name));
    }
    factors.push_back(std::move(operand.order));
  }
  result.order = substitute(outer, factors);
  return result;
}

// The pair (a, b) is "a.b". Names with dots of their own can clash; then a's number stands for a.
NamedPoset named_product(const NamedPoset& outer, const NamedPoset& inner) {
  NamedPoset result{lexicographic_product(outer.order, inner.order), {}};
  for (const bool by_number : {false, true}) {
    result.names.clear();
    for (std::size_t a = 0; a < outer.names.size(); ++a) {
      for (const std::string& b : inner.names) {
        result.names.push_back(
            fmt::format("{}.{}", by_number ? std::to_string(a) : outer.names[a], b));
      }
    }
    const std::unordered_set<std::string_view> distinct(result.names.begin(), result.names.end());
    if (distinct.size() == result.names.size()) break;
  }
  return result;
}

class ExpressionParser {
 public:
  ExpressionParser(std::string_view text, std::string_view place) : text_(text), place_(place) {}

  NamedPoset whole() {
    NamedPoset result = sum();
    if (here() < text_.size()) fail_expecting("'+', ':', '*' or the end");
    return result;
  }

 private:
  NamedPoset sum() { return compound('+', &ExpressionParser::series, antichain); }
  NamedPoset series() { return compound(':', &ExpressionParser::product, chain); }

  NamedPoset compound(char sign, NamedPoset (ExpressionParser::*operand)(),
                      Poset (*outer)(std::size_t)) {
    const std::size_t start = here();
    std::vector<NamedPoset> operands = list_of(operand, sign);
    if (operands.size() == 1) return std::move(operands[0]);
    const Poset order = located(start, [&] { return outer(operands.size()); });
    return named_substitution(order, std::move(operands));
  }

  // The operands of one compound, refused as soon as they are too large together.
  std::vector<NamedPoset> list_of(NamedPoset (ExpressionParser::*operand)(), char separator) {
    std::vector<NamedPoset> operands;
    std::size_t size = 0;
    do {
      const std::size_t start = here();
      operands.push_back(with_waiting(size, operand));
      size += operands.back().order.size();
      located(start, [&] { check_poset_size(size); });
    } while (take(separator));
    return operands;
  }

  NamedPoset product() {
    NamedPoset result = term();
    for (std::size_t sign = here(); take('*'); sign = here()) {
      const NamedPoset inner = with_waiting(result.order.size(), &ExpressionParser::term);
      result = located(sign, [&] { return named_product(result, inner); });
    }
    return result;
  }

  // Parses on while finished operands of this size wait. The limit keeps a deep nest of large
  // operands from filling the memory before any of them is combined.
  template <class Parse>
  std::invoke_result_t<Parse, ExpressionParser&> with_waiting(std::size_t size, Parse parse) {
    waiting_ += size;
    if (waiting_ > 2 * max_elements) {
      fail(here(), fmt::format("the operands so far have {} elements; a poset may have {}",
                               waiting_, max_elements));
    }
    auto result = std::invoke(parse, *this);
    waiting_ -= size;
    return result;
  }

  NamedPoset term() {
    const std::size_t start = here();
    if (++depth_ > max_expression_depth) {
      fail(start, fmt::format("brackets nest more than {} deep", max_expression_depth));
    }
    while (at_ < text_.size() && is_letter(text_[at_])) ++at_;
    const std::string_view name = text_.substr(start, at_ - start);
    NamedPoset result;
    if (name.empty() || name == "dual") {
      expect('(', name.empty() ? "a game such as chain(3), or '('" : "'('");
      result = sum();
      expect(')', "'+', ':', '*' or ')'");
      if (!name.empty()) result.order = result.order.dual();
    } else if (name == "substitute") {
      result = substitution(start);
    } else if (name == "graph" || name == "poset" || name == "file") {
      expect('(', "'('");
      const std::string_view text = quoted();
      expect(')', "')'");
      result = located(start, [&] { return game_from_text(name, text); });
    } else {
      result = number_game(start, name);
    }
    --depth_;
    return result;
  }

  NamedPoset substitution(std::size_t start) {
    expect('(', "'('");
    const Poset outer = sum().order;
    std::vector<NamedPoset> factors = with_waiting(outer.size(), [](ExpressionParser& parser) {
      return parser.take(',') ? parser.list_of(&ExpressionParser::sum, ',')
                              : std::vector<NamedPoset>();
    });
    expect(')', "',' or ')'");
    return located(start, [&] { return named_substitution(outer, std::move(factors)); });
  }

  NamedPoset number_game(std::size_t start, std::string_view name) {
    const auto* const game = std::find_if(number_games.begin(), number_games.end(),
                                          [&](const NumberGame& g) { return g.name == name; });
    if (game == number_games.end()) {
      std::string names;
      for (const NumberGame& known : number_games) names += fmt::format("{}, ", known.name);
      fail(start, fmt::format("{} is not a game; use {}graph, poset, file, dual or substitute",
                              excerpt(name), names));
    }
    expect('(', "'('");
    Numbers numbers;
    if (!take(')')) {
      do {
        numbers.push_back(number());
      } while (take(','));
      expect(')', "',' or ')'");
    }
    if (numbers.size() < game->least_arguments || numbers.size() > game->most_arguments) {
      fail(start, fmt::format("{} has {} number{}; write {}", name, numbers.size(),
                              numbers.size() == 1 ? "" : "s", game->usage));
    }
    return located(start, [&] { return game->build(numbers); });
  }

  std::uint64_t number() {
    const char* const first = text_.data() + here();
    std::uint64_t value = 0;
    const auto [end, error] = std::from_chars(first, text_.data() + text_.size(), value);
    if (error == std::errc::invalid_argument) fail_expecting("a whole number from 0 up");
    if (error != std::errc()) {
      fail(at_, fmt::format("{} is too large; a poset may have {} elements", excerpt({first, end}),
                            max_elements));
    }
    at_ += end - first;
    return value;
  }

  // Without escapes, since digraph6 uses the backslash.
  std::string_view quoted() {
    const std::size_t start = here();
    if (!take('"') && !take('\'')) fail_expecting("text in quotes");
    const std::size_t end = text_.find(text_[start], start + 1);
    if (end == std::string_view::npos) fail(start, "this quote is never closed");
    at_ = end + 1;
    return text_.substr(start + 1, end - start - 1);
  }

  // Skips blanks.
  std::size_t here() {
    while (true) {
      at_ = text_.size() - trim_start(text_.substr(at_)).size();
      if (at_ == text_.size() || !is_one_of(text_[at_], "\r\n")) return at_;
      ++at_;
    }
  }
  bool take(char c) {
    if (here() == text_.size() || text_[at_] != c) return false;
    ++at_;
    return true;
  }
  void expect(char c, std::string_view allowed) {
    if (!take(c)) fail_expecting(allowed);
  }

  // Blames an error in building on the text at `at`.
  template <class Build>
  std::invoke_result_t<Build> located(std::size_t at, Build build) const {
    try {
      return build();
    } catch (const InputError& error) {
      fail(at, error.message());
    }
  }

  [[noreturn]] void fail_expecting(std::string_view allowed) {
    const std::string found = here() == text_.size() ? "the end" : excerpt(text_.substr(at_));
    fail(at_, fmt::format("found {}; expected {}", found, allowed));
  }
  [[noreturn]] void fail(std::size_t at, const Message& message) const {
    const auto starts_character = [](char c) { return (c & 0xc0) != 0x80; };
    const auto column = 1 + std::count_if(text_.begin(), text_.begin() + at, starts_character);
    throw InputError(fmt::format("{}: column {}: ", place_, column) + message);
  }

  std::string_view text_;
  std::string_view place_;
  std::size_t at_ = 0;
  int depth_ = 0;
  std::size_t waiting_ = 0;
};

}  // namespace

NamedPoset parse_expression(std::string_view text, std::string_view place) {
  return ExpressionParser(text, place).whole();
}

}  // namespace pg
