#include "cli/support/answers.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <utility>

#include "engine/poset/graph_properties.hpp"
#include "engine/solve/outcome.hpp"
#include "engine/solve/search_errors.hpp"
#include "engine/solve/solver.hpp"
#include "formats/text/lists.hpp"

namespace pg::cli {
namespace {

std::vector<std::string_view> answer_properties() {
  std::vector<std::string_view> names(property_names.begin(), property_names.end());
  names.emplace_back("connected");
  return names;
}

std::string property_of(const Poset& poset, std::string_view name) {
  const std::optional<Property> property = property_named(name);
  if (!property) return is_connected(poset) ? "true" : "false";
  return property_text(*property, property_value(*property, poset));
}

}  // namespace

void AnswerFlags::declare(Command command) {
  command.flag("--outcome", outcome,
               "Find only who wins and the winning moves, which reaches larger games");
  command.flag("--moves", moves, "Also give the value that each move leaves");
  command.texts("--properties", "PROPERTY,...", properties,
                fmt::format("Also give these: {}", fmt::join(answer_properties(), ", ")));
  command.flag("--json", json, "Print one JSON object a line");
  command.flag("--csv", csv, "Print a header, and one row for each game");
}

AnswerLayout AnswerFlags::layout(Play play) const {
  if (json && csv) throw InputError("give --json or --csv, not both");
  if (outcome && moves) {
    throw InputError("--moves lists values, which --outcome does not find; give one of the two");
  }
  AnswerLayout result{.play = play, .outcome_only = outcome, .all_moves = moves};
  if (json) result.syntax = AnswerLayout::Syntax::json;
  if (csv) result.syntax = AnswerLayout::Syntax::csv;
  result.properties = chosen_names("--properties", properties, answer_properties());
  return result;
}

void answer_poset(Answer& answer, InputPoset input, const AnswerLayout& layout,
                  const SolveOptions& options, const RunControl& control) {
  const Poset& poset = input.poset.order;
  if (layout.syntax == AnswerLayout::Syntax::text) answer.input = describe(input);
  answer.elements = poset.size();
  answer.move_names = std::move(input.poset.names);
  answer.warnings = std::move(input.warnings);
  std::vector<std::string> properties;
  properties.reserve(layout.properties.size());
  for (const std::string& name : layout.properties) {
    control.throw_if_stopped();
    properties.push_back(property_of(poset, name));
  }
  answer.properties = std::move(properties);
  if (layout.outcome_only) {
    answer.result = solve_outcome(poset, options, control);
    return;
  }
  try {
    answer.result = solve(poset, options, control);
  } catch (const SearchTooLarge& error) {
    throw ResourceError(
        fmt::format("{}; --outcome, which finds only who wins, may need less", error.what()));
  }
}

void AnswerPrinter::print(std::string_view answer) {
  if (printed_++ == 0) {
    output_.write(answer_header(layout_));
  } else if (layout_.syntax == AnswerLayout::Syntax::text) {
    output_.write("\n");
  }
  output_.write(answer);
}

void AnswerPrinter::commit() {
  if (printed_ == 0) output_.write(answer_header(layout_));
  output_.commit();
}

}  // namespace pg::cli
