// Writes what the solver found, as text for people, as JSON and as CSV.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "engine/poset/formula.hpp"
#include "engine/property/property.hpp"
#include "engine/solve/outcome.hpp"
#include "engine/solve/solution.hpp"

namespace pg {

// What all the answers of one run share. Its names are words that no format has to quote.
struct AnswerLayout {
  enum class Syntax : std::uint8_t { text, json, csv };

  Syntax syntax = Syntax::text;
  Play play = Play::normal;
  bool outcome_only = false;
  bool all_moves = false;
  std::vector<std::string> parameters{};
  std::vector<std::string> properties{};
  std::vector<Property> definitions{};  // of those among them that a census can be split by
};

// Why a member of a family has no answer.
struct Unsolved {
  std::string_view mark;  // stands in place of the outcome
  std::string reason;
};

struct Answer {
  std::variant<Solution, Outcome, Unsolved> result;
  std::optional<std::size_t> elements{};  // none if the poset could not be built
  std::string input{};                    // what was solved; only text has it
  std::vector<std::string> move_names{};
  std::vector<Integer> parameters{};
  std::vector<std::string> properties{};  // numbers, true or false; none without a poset
  std::vector<std::string> warnings{};    // about the input; only JSON has them
};

// Whether an answer can have this key, besides its parameters and properties.
bool is_answer_key(std::string_view name);
// "n=3, k=2"
std::string parameter_text(std::span<const std::string> names, std::span<const Integer> values);

// Both end in '\n'. Only CSV has a header; that of the others is empty.
std::string answer_header(const AnswerLayout& layout);
std::string answer_text(const Answer& answer, const AnswerLayout& layout);

}  // namespace pg
