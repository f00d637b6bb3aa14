#include "report/answers/reduction_text.hpp"

#include <fmt/format.h>

#include "formats/digraph6.hpp"
#include "report/answers/json.hpp"
#include "report/answers/text_pieces.hpp"
#include "theory/confirmation.hpp"

namespace pg {
namespace {

void append_name_set(std::string& text, const std::vector<std::string>& names) {
  text += '{';
  for (const std::string& name : names) {
    append_text_name(&name == names.data() ? text : text += ' ', name);
  }
  text += '}';
}

std::string elements_text(std::size_t count) {
  return fmt::format("{} element{}", count, count == 1 ? "" : "s");
}

void append_step_text(std::string& text, std::size_t number, const ReductionStep& step) {
  const std::string label = fmt::format("{}. ", number);
  const std::string indent(label.size(), ' ');
  append_name_set(text += label + (step.option_set ? "The factor " : "The maximal factor "),
                  step.factor);
  text += step.option_set ? " has the option set " + to_string(*step.option_set)
                          : fmt::format(" has the value {}", step.grundy);
  if (step.replacement.empty()) {
    text += fmt::format(".\n{}Delete it", indent);
  } else {
    text += fmt::format(".\n{}So has {}. Put that in its place, as ", indent, step.expression);
    append_name_set(text, step.replacement);
  }
  text += fmt::format(
      ".\n{}By {} of the whole, and leaves {}.\n", indent,
      step.option_set ? "Corollary 4 this keeps the option set" : "Theorem 2 this keeps the value",
      elements_text(step.elements_left));
}

Json step_json(const ReductionStep& step) {
  Json object = {{"factor", step.factor},
                 {"replacement", step.replacement},
                 {"expression", step.expression},
                 {"statement", step.option_set ? "corollary-4" : "theorem-2"},
                 {"grundy", step.grundy}};
  if (step.option_set) add_value_keys(object, *step.option_set);
  object["elements"] = step.elements_left;
  return object;
}

}  // namespace

std::string reduction_text(const Reduction& reduction) {
  std::string text;
  if (reduction.steps.empty()) text = "No proper factor was found to have a smaller replacement.\n";
  for (std::size_t i = 0; i < reduction.steps.size(); ++i) {
    append_step_text(text, i + 1, reduction.steps[i]);
  }
  const NamedPoset& result = reduction.result;
  std::vector<std::string> names(result.names.size());
  for (std::size_t e = 0; e < names.size(); ++e) append_text_name(names[e], result.names[e]);
  append_text_covers(text += "result: ", result.order, names);
  const std::string value = fmt::format("the value {}", reduction.option_set.mex());
  const std::string both =
      fmt::format("{} and the option set {}", value, to_string(reduction.option_set));
  return text += fmt::format("\nSolved {}, the result has {}.\nSo the input has {}.\n",
                             names.size() <= most_elements_solved_plainly ? "from the definition"
                                                                          : "by its factors",
                             both, reduction.keep == Keep::value ? value : both);
}

std::string reduction_json(const Reduction& reduction, std::span<const std::string> warnings) {
  Json object = {{"elements", reduction.result.names.size()},
                 {"digraph6", to_digraph6(reduction.result.order)}};
  add_value_keys(object, reduction.option_set);
  object["steps"] = Json::array();
  for (const ReductionStep& step : reduction.steps) object["steps"].push_back(step_json(step));
  object["names"] = reduction.result.names;
  object["keep"] = reduction.keep == Keep::value ? "value" : "option-set";
  return json_line(std::move(object), warnings);
}

}  // namespace pg
