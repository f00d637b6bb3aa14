#include "cli/support/answers.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <utility>

#include "census/plugin_trial.hpp"
#include "engine/poset/graph_properties.hpp"
#include "engine/property/given_game.hpp"
#include "engine/solve/search_errors.hpp"
#include "formats/digraph6.hpp"
#include "formats/text/lists.hpp"

namespace pg::cli {
namespace {

// What --properties takes, though a census cannot be split by it.
constexpr std::array<std::string_view, 2> answer_extras = {"connected", "digraph6"};

std::vector<std::string_view> answer_properties() {
  std::vector<std::string_view> names = built_in_names();
  names.insert(names.end(), answer_extras.begin(), answer_extras.end());
  return names;
}

void choose_properties(AnswerLayout& layout, std::span<const std::string> lists,
                       const PropertyCatalogue& catalogue) {
  for (const std::string& list : lists) {
    for (std::string_view name : comma_items(list)) {
      if (const std::optional<Property> property = catalogue.find(name)) {
        name = name_of(layout.definitions.emplace_back(*property));
      } else if (std::ranges::count(answer_extras, name) == 0) {
        const std::string extras = fmt::to_string(fmt::join(answer_extras, ", "));
        throw InputError(fmt::format("--properties: {} {}", excerpt(name),
                                     catalogue.why_not_found(name, extras)));
      }
      if (std::ranges::count(layout.properties, name) > 0) {
        throw InputError(fmt::format("--properties: {} is given twice", excerpt(name)));
      }
      layout.properties.emplace_back(name);
    }
  }
}

std::string property_of(GivenGame& game, std::string_view name, const AnswerLayout& layout) {
  for (const Property& property : layout.definitions) {
    if (name_of(property) == name) return property_text(property, large_value(property, game));
  }
  if (name == "digraph6") return to_digraph6(game.poset());
  return is_connected(game.poset()) ? "true" : "false";
}

}  // namespace

void AnswerFlags::declare(Command command) {
  command.flag("--outcome", outcome,
               "Find only who wins and the winning moves, which reaches larger games");
  command.flag("--moves", moves, "Also give the value that each move leaves");
  command.texts("--properties", "PROPERTY,...", properties,
                fmt::format("Also give these: {}", fmt::join(answer_properties(), ", ")));
  plugins.declare(command);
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
  choose_properties(result, properties, plugins.load());
  try_plugins(result.definitions, {}, trial_size_for_given_posets, play);
  return result;
}

void answer_poset(Answer& answer, InputPoset input, const AnswerLayout& layout,
                  const SolveOptions& options, const RunControl& control) {
  const Poset& poset = input.poset.order;
  if (layout.syntax == AnswerLayout::Syntax::text) answer.input = describe(input);
  answer.elements = poset.size();
  answer.move_names = std::move(input.poset.names);
  answer.warnings = std::move(input.warnings);
  GivenGame game(poset, options, control);
  if (layout.outcome_only) game.spare_values();
  try {
    std::vector<std::string> properties;
    properties.reserve(layout.properties.size());
    for (const std::string& name : layout.properties) {
      properties.push_back(property_of(game, name, layout));
    }
    answer.properties = std::move(properties);
    if (layout.outcome_only) {
      answer.result = game.outcome();
    } else {
      answer.result = game.solution();
    }
  } catch (const SearchTooLarge& error) {
    if (layout.outcome_only) throw;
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
