// Recursive descent that builds each poset as soon as it is read:
//
//   sum     = series ("+" series)...       term = "(" sum ")" | name "(" arguments ")"
//   series  = product (":" product)...
//   product = term ("*" term)...
#include "formats/expression.hpp"

#include <algorithm>

#include "engine/poset/constructions.hpp"
#include "engine/poset/games.hpp"
#include "formats/digraph6.hpp"
#include "formats/poset_reader.hpp"
#include "formats/text/strings.hpp"

namespace pg {
namespace {

class ExpressionParser {
 public:
  ExpressionParser(std::string_view text, std::string_view place) : text_(text), place_(place) {}

  NamedPoset whole(std::vector<Message>* warnings) {
    NamedPoset result = sum();
    if (here() < text_.size()) fail_expecting("'+', ':', '*' or the end");
    if (warnings != nullptr) *warnings = warnings_;
    return result;
  }

 private:
  using Operand = NamedPoset (ExpressionParser::*)();

  NamedPoset sum() { return compound('+', &ExpressionParser::series, antichain); }
  NamedPoset series() { return compound(':', &ExpressionParser::product, chain); }

  NamedPoset compound(char sign, Operand operand, Poset (*outer)(std::size_t)) {
    const std::size_t start = here();
    std::vector<NamedPoset> operands = list_of(operand, sign);
    if (operands.size() == 1) return std::move(operands[0]);
    const Poset order = located(start, [&] { return outer(operands.size()); });
    return named_substitution(order, std::move(operands));
  }

  // The operands of one compound, refused as soon as they are too large together.
  std::vector<NamedPoset> list_of(Operand operand, char separator, std::size_t waiting = 0) {
    std::vector<NamedPoset> operands;
    std::size_t size = 0;
    do {
      const std::size_t start = here();
      operands.push_back(with_waiting(waiting + size, operand));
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
  NamedPoset with_waiting(std::size_t size, Operand operand) {
    if ((waiting_ += size) > 2 * max_elements)
      fail(here(), worded("the operands so far have {} elements; a poset may have {}",
                          {waiting_, max_elements}));
    NamedPoset result = (this->*operand)();
    waiting_ -= size;
    return result;
  }

  NamedPoset term() {
    const std::size_t start = here();
    if (++depth_ > max_expression_depth)
      fail(start, worded("brackets nest more than {} deep", {max_expression_depth}));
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

  NamedPoset game_from_text(std::string_view name, std::string_view text) {
    if (name == "poset") return numbered(poset_from_digraph6(text));
    if (name == "graph") {
      const SimpleGraph graph = graph_from_graph6(text);
      return games::graph_chomp(graph.vertices, graph.edges);
    }
    ReadPoset read = read_poset_file(std::string(text));
    for (const Message& warning : read.reading.warnings) warnings_.push_back(warning);
    return std::move(read.poset);
  }

  NamedPoset substitution(std::size_t start) {
    expect('(', "'('");
    const Poset outer = sum().order;
    std::vector<NamedPoset> factors;
    if (take(',')) factors = list_of(&ExpressionParser::sum, ',', outer.size());
    expect(')', "',' or ')'");
    return located(start, [&] { return named_substitution(outer, std::move(factors)); });
  }

  NamedPoset number_game(std::size_t start, std::string_view name) {
    const auto game = std::ranges::find(games::by_numbers, name, &games::Game::name);
    if (game == games::by_numbers.end()) {
      std::string names;
      for (const games::Game& known : games::by_numbers) names += std::string(known.name) + ", ";
      fail(start, worded("{} is not a game; use {}graph, poset, file, dual or substitute",
                         {excerpt(name), names}));
    }
    expect('(', "'('");
    std::vector<std::uint64_t> numbers;
    for (bool more = here() == text_.size() || text_[at_] != ')'; more; more = take(','))
      numbers.push_back(number());
    expect(')', "',' or ')'");
    if (numbers.size() < game->least_arguments || numbers.size() > game->most_arguments)
      fail(start, worded("{} has {} number{}; write {}",
                         {name, numbers.size(), numbers.size() == 1 ? "" : "s", game->usage}));
    return located(start, [&] { return game->build(numbers); });
  }

  std::uint64_t number() {
    const std::string_view rest = text_.substr(here());
    const std::string_view digits = rest.substr(0, rest.find_first_not_of("0123456789"));
    if (digits.empty()) fail_expecting("a whole number from 0 up");
    if (!whole_number(digits))
      fail(at_, worded("{} is too large; a poset may have {} elements",
                       {excerpt(digits), max_elements}));
    at_ += digits.size();
    return *whole_number(digits);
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
    for (;; ++at_) {
      at_ = text_.size() - trim_start(text_.substr(at_)).size();
      if (at_ == text_.size() || !is_one_of(text_[at_], "\r\n")) return at_;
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
    fail(at_, worded("found {}; expected {}", {found, allowed}));
  }
  [[noreturn]] void fail(std::size_t at, const Message& message) const {
    const auto starts_character = [](char c) { return (c & 0xc0) != 0x80; };
    const std::size_t column =
        1 + std::count_if(text_.begin(), text_.begin() + at, starts_character);
    throw InputError(worded("{}: column {}: {}", {place_, column, message}));
  }

  std::string_view text_;
  std::string_view place_;
  std::size_t at_ = 0;
  std::size_t depth_ = 0;
  std::size_t waiting_ = 0;
  std::vector<Message> warnings_;
};

}  // namespace

NamedPoset parse_expression(std::string_view text, std::string_view place,
                            std::vector<Message>* warnings) {
  return ExpressionParser(text, place).whole(warnings);
}

bool is_expression(std::string_view text) {
  const std::vector<std::string_view> pieces = split(text.substr(0, max_name_bytes), "( ");
  if (pieces.size() < 2 || !contains(text, "(") || !text.ends_with(')')) return false;
  text.remove_prefix(text.find('('));
  text = trim(text.substr(bracketed_length(text)));
  if (!text.empty() && !is_one_of(text[0], "+:*(")) return false;  // "chain(2),chain(3)" is a pair
  if (is_listed(pieces[0], " graph poset file ")) return is_one_of(pieces[1][0], "\"'");
  return is_listed(pieces[0], " dual substitute ") ||
         std::ranges::count(games::by_numbers, pieces[0], &games::Game::name) > 0;
}

void refuse_expression(std::string_view text, Location place) {
  place.fail("{} is an expression; give it as {}", excerpt(text), suggest(Setting::expression));
}

}  // namespace pg
