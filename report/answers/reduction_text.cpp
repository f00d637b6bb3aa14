#include "report/answers/reduction_text.hpp"

#include <fmt/format.h>

#include "formats/digraph6.hpp"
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

void append_json_texts(std::string& text, const std::vector<std::string>& names) {
  append_json_list(text, names, [&](const std::string& name) { append_json_name(text, name); });
}

void append_step_json(std::string& text, const ReductionStep& step) {
  append_json_texts(text += R"({"factor":)", step.factor);
  append_json_texts(text += R"(,"replacement":)", step.replacement);
  append_json_name(text += R"(,"expression":)", step.expression);
  append_json_name(text += R"(,"statement":)", step.option_set ? "corollary-4" : "theorem-2");
  if (step.option_set) {
    append_json_value(text, *step.option_set);
  } else {
    append_number(text += R"(,"grundy":)", step.grundy);
  }
  append_number(text += R"(,"elements":)", step.elements_left);
  text += '}';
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
  std::string text = fmt::format(R"({{"elements":{})", reduction.result.names.size());
  append_json_name(text += R"(,"digraph6":)", to_digraph6(reduction.result.order));
  append_json_value(text, reduction.option_set);
  append_json_list(text += R"(,"steps":)", reduction.steps,
                   [&](const ReductionStep& step) { append_step_json(text, step); });
  append_json_texts(text += R"(,"names":)", reduction.result.names);
  append_json_name(text += R"(,"keep":)", reduction.keep == Keep::value ? "value" : "option-set");
  append_json_warnings(text, warnings);
  return text += "}\n";
}

}  // namespace pg
