#include "report/answers/solution_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>

#include "formats/text/rows.hpp"
#include "formats/text/strings.hpp"
#include "report/answers/text_pieces.hpp"

namespace pg {
namespace {

// An answer's result, taken apart for the three writers.
struct AnswerParts {
  explicit AnswerParts(const Answer& answer)
      : solution(std::get_if<Solution>(&answer.result)),
        unsolved(std::get_if<Unsolved>(&answer.result)) {
    if (solution != nullptr) {
      options = solution->option_set();
      value = value_of(options, solution->play);
      weakly_canonical = is_weakly_canonical(options, solution->play);
      outcome = {value != 0, solution->winning_moves()};
    } else if (unsolved == nullptr) {
      outcome = std::get<Outcome>(answer.result);
    }
  }

  std::string_view mark() const {
    if (unsolved != nullptr) return unsolved->mark;
    return outcome.first_player_wins ? "N" : "P";
  }

  const Solution* solution;
  const Unsolved* unsolved;
  NimberSet options;
  Nimber value = 0;
  bool weakly_canonical = false;
  Outcome outcome;
};

template <class Range, class Append>
void append_json_list(std::string& text, const Range& range, Append append) {
  text += '[';
  for (const auto& item : range) {
    append(item);
    text += ',';
  }
  if (text.back() == ',') text.pop_back();
  text += ']';
}

// The one object that is spelled out, since a small poset is solved in less time than a Json is
// built. The tests hold it to the library's spelling.
std::string answer_as_json(const Answer& answer, const AnswerLayout& layout) {
  const AnswerParts found(answer);
  std::string text;  // each key comes after a comma, and the first of those becomes the brace
  text.reserve(160);
  for (std::size_t i = 0; i < answer.parameters.size(); ++i) {
    text += fmt::format(R"(,"{}":{})", layout.parameters[i], answer.parameters[i]);
  }
  if (answer.elements) append_number(text += R"(,"elements":)", *answer.elements);
  if (found.solution != nullptr) {
    append_number(text += R"(,"grundy":)", found.value);
    append_json_list(text += R"(,"option_set":)", found.options.values(),
                     [&](Nimber value) { append_number(text, value); });
  }
  ((text += R"(,"outcome":")") += found.mark()) += '"';
  if (found.solution != nullptr) {
    (text += R"(,"weakly_canonical":)") += found.weakly_canonical ? "true" : "false";
  }
  if (found.unsolved != nullptr) {
    append_quoted_name(text += R"(,"error":)", found.unsolved->reason);
  } else {
    append_json_list(text += R"(,"winning_moves":)", found.outcome.winning_moves,
                     [&](Element e) { append_quoted_name(text, answer.move_names[e]); });
  }
  if (layout.all_moves && found.solution != nullptr) {
    text += R"(,"moves":{)";
    for (std::size_t i = 0; i < answer.move_names.size(); ++i) {
      append_quoted_name(i == 0 ? text : text += ',', answer.move_names[i]);
      append_number(text += ':', found.solution->move_values[i]);
    }
    text += '}';
  }
  if (!answer.warnings.empty()) {
    append_json_list(text += R"(,"warnings":)", answer.warnings,
                     [&](const std::string& warning) { append_quoted_name(text, warning); });
  }
  if (layout.play != Play::normal) text += fmt::format(R"(,"play":"{}")", name_of(layout.play));
  for (std::size_t i = 0; i < answer.properties.size(); ++i) {
    text += fmt::format(R"(,"{}":)", layout.properties[i]);
    if (layout.properties[i] == "digraph6") {
      append_quoted_name(text, answer.properties[i]);
    } else {
      text += answer.properties[i];
    }
  }
  text.front() = '{';
  text += "}\n";
  return text;
}

// In braces, like an option set, so that no name becomes a formula, a number or a missing value.
std::string moves_cell(const std::vector<std::string>& names, std::span<const Element> moves,
                       const Solution* values) {
  std::string cell = "{";
  for (const Element e : moves) {
    append_text_name(cell.size() == 1 ? cell : cell += ' ', names[e]);
    if (values != nullptr) append_number(cell += ':', values->move_values[e]);
  }
  cell += '}';
  // Some spreadsheets also split at a semicolon.
  return cell.find_first_of(",;\"") == std::string::npos ? cell : in_quotes(cell);
}

std::string answer_as_csv(const Answer& answer, const AnswerLayout& layout) {
  const AnswerParts found(answer);
  const bool has_values = found.solution != nullptr;
  std::string text;
  const auto add = [&](std::string_view cell) { (text += cell) += ','; };
  for (const Integer value : answer.parameters) add(fmt::format("{}", value));
  add(answer.elements ? std::to_string(*answer.elements) : "");
  if (!layout.outcome_only) {
    add(has_values ? std::to_string(found.value) : "");
    add(has_values ? to_string(found.options) : "");
  }
  add(found.mark());
  if (!layout.outcome_only) add(!has_values ? "" : found.weakly_canonical ? "true" : "false");
  add(found.unsolved != nullptr
          ? ""
          : moves_cell(answer.move_names, found.outcome.winning_moves, nullptr));
  if (layout.all_moves) {
    std::vector<Element> all(answer.move_names.size());
    std::iota(all.begin(), all.end(), 0);
    add(has_values ? moves_cell(answer.move_names, all, found.solution) : "");
  }
  if (layout.play != Play::normal) add(name_of(layout.play));
  for (std::size_t i = 0; i < layout.properties.size(); ++i) {
    add(answer.properties.empty() ? "" : answer.properties[i]);
  }
  text.back() = '\n';
  return text;
}

std::string winning_moves_text(const Outcome& outcome, const std::vector<std::string>& names) {
  if (outcome.winning_moves.empty()) {
    return outcome.first_player_wins ? "none (no move is left, so the game is already won)"
                                     : "none";
  }
  std::string text;
  for (const Element e : outcome.winning_moves) {
    append_text_name(text.empty() ? text : text += ' ', names[e]);
  }
  return text;
}

std::string answer_as_text(const Answer& answer, const AnswerLayout& layout) {
  const AnswerParts found(answer);
  std::string text;
  const auto line = [&](std::string_view label, std::string_view value) {
    constexpr std::size_t label_width = 17;
    (text += label) += ':';
    (text.append(label_width - std::min(label.size(), label_width - 1), ' ') += value) += '\n';
  };
  if (!answer.parameters.empty()) line("for", parameter_text(layout.parameters, answer.parameters));
  if (!answer.input.empty()) line("input", answer.input);
  if (layout.play == Play::misere) line("play", "misere (whoever moves last loses)");
  if (found.solution != nullptr) {
    line("Grundy value", std::to_string(found.value));
    line("option set", to_string(found.options));
  }
  if (found.unsolved != nullptr) {
    line("outcome", fmt::format("{} ({})", found.mark(), found.unsolved->reason));
  } else {
    line("outcome", found.outcome.first_player_wins ? "N (the first player wins)"
                                                    : "P (the second player wins)");
    if (found.solution != nullptr) line("weakly canonical", found.weakly_canonical ? "yes" : "no");
    line("winning moves", winning_moves_text(found.outcome, answer.move_names));
  }
  for (std::size_t i = 0; i < answer.properties.size(); ++i) {
    line(layout.properties[i], answer.properties[i]);
  }
  if (layout.all_moves && found.solution != nullptr) {
    text += answer.move_names.empty() ? "moves:            none" : "moves:";
    for (std::size_t i = 0; i < answer.move_names.size(); ++i) {
      append_text_name(text += "\n  ", answer.move_names[i]);
      append_number(text += " leaves ", found.solution->move_values[i]);
    }
    text += '\n';
  }
  return text;
}

}  // namespace

bool is_answer_key(std::string_view name) {
  return is_listed(name,
                   " elements grundy option_set outcome weakly_canonical winning_moves moves "
                   "warnings play error ");
}

std::string parameter_text(std::span<const std::string> names, std::span<const Integer> values) {
  std::string text;
  for (std::size_t i = 0; i < values.size(); ++i) {
    text += fmt::format("{}{}={}", i == 0 ? "" : ", ", names[i], values[i]);
  }
  return text;
}

std::string answer_header(const AnswerLayout& layout) {
  if (layout.syntax != AnswerLayout::Syntax::csv) return "";
  std::vector<std::string> columns = layout.parameters;
  columns.emplace_back(layout.outcome_only
                           ? "elements,outcome,winning_moves"
                           : "elements,grundy,option_set,outcome,weakly_canonical,winning_moves");
  if (layout.all_moves) columns.emplace_back("moves");
  if (layout.play != Play::normal) columns.emplace_back("play");
  columns.insert(columns.end(), layout.properties.begin(), layout.properties.end());
  return fmt::format("{}\n", fmt::join(columns, ","));
}

std::string answer_text(const Answer& answer, const AnswerLayout& layout) {
  if (layout.syntax == AnswerLayout::Syntax::json) return answer_as_json(answer, layout);
  if (layout.syntax == AnswerLayout::Syntax::csv) return answer_as_csv(answer, layout);
  return answer_as_text(answer, layout);
}

}  // namespace pg
